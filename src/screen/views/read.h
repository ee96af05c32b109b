// The read: what the enemy has done in each situation, and which personality that suggests.
#pragma once

#include "game/match.h"
#include "screen/screen.h"

void read_show(Screen *screen, const Match *match, Side viewer);
