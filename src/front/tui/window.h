// A scrolling view of something taller than its room.
#pragma once

#include "front/tui/layout.h"

// Shows the rows of `whole` that the controls have scrolled to. A sign below the box tells of more.
void draw_window(Frame *frame, Box box, const Canvas *whole);
