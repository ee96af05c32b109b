// A player's habits, as an opponent would note them.
#pragma once

#include "game/match.h"

void scouting_report(Voice *voice, const Match *match, Side side, GArray *lines);
