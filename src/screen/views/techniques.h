// Techniques on a screen: as a list, and at work in a duel.
#pragma once

#include "game/run.h"
#include "screen/screen.h"

// "Riposte. On Defend, ..."
const char *technique_line(Voice *voice, const Technique *technique);

// "Riposte, Angler", or NULL for none.
const char *lore_names(Voice *voice, const Gauntlet *gauntlet, const Lore *lore);

void lore_add_lines(Voice *voice, Block *block, const Gauntlet *gauntlet, const Lore *lore,
                    Tone tone);

// What the side's senses tell it this turn, if anything.
void techniques_show_senses(Screen *screen, Match *match, Side side);

// Adds a kit's techniques to its fighter's badges.
void techniques_add_badges(Voice *voice, const Kit *kit, GArray *badges);
