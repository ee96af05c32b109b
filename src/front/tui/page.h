// The layout of a page: its blocks, which scroll, above its choices.
#pragma once

#include "front/tui/layout.h"

void draw_page(Frame *frame, Box box);
