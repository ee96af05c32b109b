// The matrix solver's oracle and peer: the same game as a linear program, by GLPK.
#pragma once

#include "ai/matrix.h"
#include "core/rng.h"

double peer_game_value(const Matrix *matrix);

// Payoffs from -1 to 1. Few `levels` make for ties, and so for degenerate games.
Matrix random_matrix(Rng *rng, int rows, int columns, int levels);
