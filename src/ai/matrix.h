// Solves a zero-sum matrix game exactly.
#pragma once

enum { MATRIX_SIZE = 64 };

typedef struct {
    int rows, columns;
    float payoff[MATRIX_SIZE][MATRIX_SIZE]; // to the player who picks the row
} Matrix;

typedef struct {
    float value;
    float row[MATRIX_SIZE], column[MATRIX_SIZE]; // each player's best mix
} Equilibrium;

Equilibrium matrix_solve(const Matrix *matrix);
