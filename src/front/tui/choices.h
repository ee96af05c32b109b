// The choices, and below them what the highlighted one or the typed sentence comes to.
#pragma once

#include "front/tui/layout.h"

// Each gives the choices their places, and returns the rows that they need.
int place_as_list(Frame *frame, int width);
int place_as_grid(Frame *frame, int width, int most_rows);

// Draws as many rows of them as the box holds, around the highlight.
void draw_choices(Frame *frame, Box box);

// Whether a list of this width has room for every choice's detail.
bool details_fit(const Screen *screen, int width);

// Draws at the bottom of a box, and returns the rows that it took.
int draw_aside(Frame *frame, Box box, bool with_label);
