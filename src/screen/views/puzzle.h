// A puzzle on a screen: its task, the turns to read, how a try ended, and the lines to pass on.
#pragma once

#include "game/attempt.h"
#include "game/puzzles.h"
#include "screen/screen.h"

void puzzle_show_task(Screen *screen, const Attempt *attempt);

// With the refutation after a failure, and with the habit once there is nothing left to spoil.
Block *puzzle_show_outcome(Screen *screen, const Attempt *attempt);

const char *puzzle_date(Voice *voice, int day);

// Gives nothing away: the kind of puzzle, a square for each move tried, and the streak.
const char *puzzle_share_text(Voice *voice, const Puzzle *puzzle, int day, const Daily *daily);
