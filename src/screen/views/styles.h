// The opponents' styles in words. A style needs no text of its own to be played.
#pragma once

#include "ai/brain.h"
#include "screen/screen.h"

// Its id, for one with no text.
const char *style_name(Voice *voice, const char *id);

// One line for a list, or NULL.
const char *style_about(Voice *voice, const char *id);

// What gives it away: as its text has it, or else from its table.
void style_tells(Voice *voice, const Style *style, Mode mode, GArray *lines);

// How loosely the odds hold in a mode, or NULL where they are exact.
const char *style_caveat(Voice *voice, Mode mode);

// The whole table: its odds in each of its situations.
void style_show_table(Screen *screen, const Style *style, Mode mode);

// "Farm 4, Poke 1", the most first, with each name's line under "PREFIX.NAME". NULL if all are 0.
const char *style_tally(Voice *voice, const char *prefix, const Names *names, const int *counts,
                        const char *unit);

// The weights of the mains as a tally of percents.
const char *style_odds(Voice *voice, const int weights[MAIN_COUNT]);
