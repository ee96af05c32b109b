// Techniques on a screen: as a list, and at work in a duel.
#pragma once

#include "game/modes/senses.h"
#include "game/run.h"
#include "screen/screen.h"

// Its name and what it does, as a line. The party is whose it is.
void technique_add_line(Voice *voice, Block *block, const Technique *technique, int party);

// "Riposte, Angler", or NULL for none.
const char *lore_names(Voice *voice, const Gauntlet *gauntlet, const Lore *lore);

void lore_add_lines(Voice *voice, Block *block, const Gauntlet *gauntlet, const Lore *lore,
                    int party);

// What a side's senses tell it this turn, if anything.
void techniques_show_senses(Screen *screen, const Insight *insights, int count);

// Adds a kit's techniques to its fighter's badges.
void techniques_add_badges(Voice *voice, const Kit *kit, GArray *badges);
