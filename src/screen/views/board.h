// The state of a duel on a screen: the lane, both champions, and the result.
#pragma once

#include "game/match.h"
#include "screen/screen.h"

const char *board_name(Voice *voice, const Match *match, Side side, Side viewer);

// A rival's line with its name, such as its "greeting", or NULL off the ladder.
const char *board_rival_says(Voice *voice, const Match *match, const char *occasion);

// The match as it stood after so many turns.
void board_show(Screen *screen, const Match *match, int turn, Side viewer);

// Who won and how, and the opponent's personality with its tells.
Panel *board_result(Screen *screen, const Match *match, Side viewer);
