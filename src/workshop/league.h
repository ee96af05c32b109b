// Simulations of everybody against everybody: champions for balance, and bots for strength.
#pragma once

#include "workshop/simulation.h"

// `each` is the simulation of one pair, and its audience hears of the progress of them all.

// An object whose `pairings` has `a_champion`, `b_champion`, `wins` and a's `score` for each.
json_t *league_pairings(const Game *game, const Simulation *each, GError **error);

// An object whose `ratings` has each `bot`, its `rating`, and its `scores` against the others.
// They are on Elo's scale, with the first bot at FIRST_RATING.
json_t *league_ratings(const Game *game, const Simulation *each, char *const *bots, int count,
                       GError **error);

enum { MAX_RATED = 32, FIRST_RATING = 1000 };
