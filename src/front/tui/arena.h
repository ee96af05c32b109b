// The layout of a duel or an adventure: the fighters, the picture, the log, and the choices.
#pragma once

#include "front/tui/layout.h"

void draw_arena(Frame *frame, Box box);
