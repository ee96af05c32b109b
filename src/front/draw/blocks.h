// A screen's blocks in character cells, for both plain and full-screen play.
#pragma once

#include "front/draw/scenery.h"

// Returns the rows that the block needs, which may be more than the box has. With `tight`, all
// gauges but the first share a row. A lane and a picture are given by their words alone.
int draw_block(Canvas *canvas, Box box, Voice *voice, const Block *block, bool tight);

// These add lines, which live in the voice.
void add_ability_bar(Voice *voice, const FighterFacts *fighter, GArray *parts);
void add_badges(const FighterFacts *fighter, GArray *parts);
void add_table_rows(Voice *voice, const TableFacts *table, int width, GArray *rows);
