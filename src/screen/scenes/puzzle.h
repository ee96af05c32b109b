// Solving puzzles.
#pragma once

#include "screen/scene.h"

// "/puzzle" is today's. It also takes "endless", "missed", or a seed with a kind and a mode.
extern const Route PUZZLE_ROUTES[];

void puzzles_waiting(Session *session, Screen *screen);
