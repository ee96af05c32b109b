// The tables that decide whether an attack hits.
#pragma once

#include "core/duel/tactics/moves.h"

// Where a move puts its champion. A slowed champion's steps and dodges go nowhere.
Spot aim_spot(Move move, bool slowed);

// Whether a move is an attack that catches an enemy on this spot, from this distance.
bool aim_hits(Move move, Spot spot, int distance);
