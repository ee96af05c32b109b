// A match on a screen. Only its names and its result come from the match itself: the rest is built
// from what one side has seen, by code that is handed nothing else.
#pragma once

#include "game/match.h"
#include "screen/screen.h"

const char *board_name(Voice *voice, const Match *match, Side side, Side viewer);

// A rival's line with its name, such as its "greeting", or NULL off the ladder.
const char *board_rival_says(Voice *voice, const Match *match, const char *occasion);

// The match as it stood after so many turns.
void board_show(Screen *screen, const Match *match, int turn, Side viewer);

// Who won and how, and the opponent's personality with its tells.
Block *board_result(Screen *screen, const Match *match, Side viewer);
