// A match on a screen, as one side has seen it.
#pragma once

#include "game/memoir.h"
#include "screen/screen.h"

const char *board_name(Voice *voice, const Memoir *memoir, Side side);

// A rival's line with its name, such as its "greeting", or NULL off the ladder.
const char *board_rival_says(Voice *voice, const Memoir *memoir, const char *occasion);

// The match as it stood after so many turns.
void board_show(Screen *screen, const Memoir *memoir, int turn);

// Who won and how, and the opponent's personality with its tells.
Block *board_result(Screen *screen, const Memoir *memoir);
