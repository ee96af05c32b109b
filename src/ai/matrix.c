// With payoffs scaled into [1, 2], the column player's problem is the linear program
//     maximise sum(y)  subject to  A y <= 1, y >= 0,
// whose origin is feasible. The simplex method solves it on a condensed tableau, and the row
// player's mix is the dual solution.
#include "ai/matrix.h"

#include "ai/vector.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LANES = 8, WIDTH = MATRIX_SIZE + LANES, NONE = -1, GREEDY_PIVOTS = 4 * MATRIX_SIZE };

static const double EPSILON = 1e-9;
static const int64_t RANK_KEY_BITS = INT64_MAX - (2 * MATRIX_SIZE * MATRIX_SIZE - 1);

// The last row is the objective and the last column the bounds. A label below MATRIX_SIZE is a
// column of the game, and any other is a row's slack.
typedef struct {
    _Alignas(LANES * sizeof(double)) double cell[MATRIX_SIZE + 1][WIDTH];
    double squares[WIDTH]; // summed over each column
    int rows, columns, blocks;
    int row_label[WIDTH], column_label[WIDTH];
    double low, span;
} Tableau;

static void measure(Tableau *tableau, const Matrix *matrix) {
    float low = matrix->payoff[0][0];
    float high = low;
    for (int i = 0; i < matrix->rows; i++) {
        for (int j = 0; j < matrix->columns; j++) {
            low = matrix->payoff[i][j] < low ? matrix->payoff[i][j] : low;
            high = matrix->payoff[i][j] > high ? matrix->payoff[i][j] : high;
        }
    }
    tableau->low = low;
    tableau->span = high > low ? (double)high - low : 1;
}

static void load(Tableau *tableau, const Matrix *matrix) {
    int rows = tableau->rows = matrix->rows;
    int columns = tableau->columns = matrix->columns;
    tableau->blocks = columns / LANES + 1;
    measure(tableau, matrix);
    double scale = 1 / tableau->span;
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j < columns; j++)
            tableau->cell[i][j] = i < rows ? 1 + (matrix->payoff[i][j] - tableau->low) * scale : -1;
        for (int j = columns; j < tableau->blocks * LANES; j++)
            tableau->cell[i][j] = i < rows && j == columns;
    }
    for (int i = 0; i < WIDTH; i++) {
        tableau->squares[i] = 1;
        tableau->row_label[i] = MATRIX_SIZE + i;
        tableau->column_label[i] = i;
    }
}

// Positive doubles sort as their bits do. With a label and a place in the lowest bits, one integer
// minimum finds the best candidate and breaks ties, with no branch to mispredict.
static int64_t rank_of(bool is_candidate, double key, int label, int place) {
    int64_t bits;
    memcpy(&bits, &key, sizeof bits);
    return (bits & RANK_KEY_BITS) | (label * MATRIX_SIZE + place) | INT64_MAX * !is_candidate;
}

static int place_of(int64_t rank) { return rank == INT64_MAX ? NONE : (int)(rank % MATRIX_SIZE); }

// The steepest edge, or with `careful` the lowest label, which is slower but cannot cycle.
static int entering_column(const Tableau *tableau, bool careful) {
    const double *objective = tableau->cell[tableau->rows];
    int64_t best = INT64_MAX;
    for (int j = 0; j < tableau->blocks * LANES; j++) {
        double flatness = tableau->squares[j] / (objective[j] * objective[j]);
        int64_t rank =
            rank_of(objective[j] < -EPSILON, flatness * !careful, tableau->column_label[j], j);
        best = rank < best ? rank : best;
    }
    return place_of(best);
}

static int leaving_row(const Tableau *tableau, int column) {
    int64_t best = INT64_MAX;
    for (int i = 0; i < tableau->rows; i++) {
        const double *cells = tableau->cell[i];
        int64_t rank = rank_of(cells[column] > EPSILON, cells[tableau->columns] / cells[column],
                               tableau->row_label[i], i);
        best = rank < best ? rank : best;
    }
    return place_of(best);
}

static void pivot(Tableau *tableau, int row, int column) {
    double factors[MATRIX_SIZE + 1];
    double scaled[WIDTH];
    double inverse = 1 / tableau->cell[row][column];
    // Once the pivot's column and row are emptied, one rule gives every cell.
    for (int i = 0; i <= tableau->rows; i++) {
        factors[i] = tableau->cell[i][column];
        tableau->cell[i][column] = i == row;
    }
    factors[row] = -1;
    for (int j = 0; j < tableau->blocks * LANES; j++) {
        scaled[j] = tableau->cell[row][j] * inverse;
        tableau->cell[row][j] = 0;
    }
    for (int j = 0; j < tableau->blocks * LANES; j += LANES) {
        double squares[LANES] = {0};
        for (int i = 0; i <= tableau->rows; i++) {
            double *cells = &tableau->cell[i][j];
#pragma GCC unroll 1 // unrolled first, it would be vectorised across the rows
            for (int k = 0; k < LANES; k++) {
                cells[k] -= factors[i] * scaled[j + k];
                squares[k] += cells[k] * cells[k];
            }
        }
        memcpy(&tableau->squares[j], squares, sizeof squares);
    }

    int label = tableau->row_label[row];
    tableau->row_label[row] = tableau->column_label[column];
    tableau->column_label[column] = label;
}

static float share_of(double amount, double total) {
    return amount > EPSILON ? (float)(amount / total) : 0;
}

static Equilibrium read_solution(const Tableau *tableau) {
    const double *objective = tableau->cell[tableau->rows];
    double total = objective[tableau->columns];
    Equilibrium solution = {.value = (float)((1 / total - 1) * tableau->span + tableau->low)};
    for (int i = 0; i < tableau->rows; i++)
        if (tableau->row_label[i] < MATRIX_SIZE)
            solution.column[tableau->row_label[i]] =
                share_of(tableau->cell[i][tableau->columns], total);
    for (int j = 0; j < tableau->columns; j++)
        if (tableau->column_label[j] >= MATRIX_SIZE)
            solution.row[tableau->column_label[j] - MATRIX_SIZE] = share_of(objective[j], total);
    return solution;
}

VECTORISED __attribute__((flatten)) Equilibrium matrix_solve(const Matrix *matrix) {
    Tableau tableau;
    load(&tableau, matrix);
    // Rounding could defeat even the careful rule, so the work is bounded too.
    for (int pivots = 0; pivots < GREEDY_PIVOTS * GREEDY_PIVOTS; pivots++) {
        int column = entering_column(&tableau, pivots >= GREEDY_PIVOTS);
        int row = column == NONE ? NONE : leaving_row(&tableau, column);
        if (row == NONE)
            break;
        pivot(&tableau, row, column);
    }
    return read_solution(&tableau);
}
