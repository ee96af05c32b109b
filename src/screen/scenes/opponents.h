// Choosing an opponent: a style, a level and a champion.
#pragma once

#include "screen/scene.h"

// [MODE] [LEVEL] [CHAMPION] [with HERO]
void opponents_draw(Session *session, const char *argument, Screen *screen);
