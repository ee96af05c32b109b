// With payoffs scaled into [1, 2], the column player's problem is the linear program
//     maximise sum(y)  subject to  A y <= 1, y >= 0,
// whose origin is feasible. The simplex method solves it on a condensed tableau, and the row
// player's mix is the dual solution.
#include "ai/matrix.h"

#include "ai/vector.h"

#include <stdbool.h>

enum { LANES = 8, WIDTH = MATRIX_SIZE + LANES, NONE = -1, GREEDY_PIVOTS = 4 * MATRIX_SIZE };

static const double EPSILON = 1e-9;

// The last row is the objective and the last column the bounds. A label below MATRIX_SIZE is a
// column of the game, and any other is a row's slack.
typedef struct {
    _Alignas(LANES * sizeof(double)) double cell[MATRIX_SIZE + 1][WIDTH];
    int rows, columns, blocks;
    int row_label[MATRIX_SIZE], column_label[MATRIX_SIZE];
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
    for (int i = 0; i < MATRIX_SIZE; i++) {
        tableau->row_label[i] = MATRIX_SIZE + i;
        tableau->column_label[i] = i;
    }
}

// The steepest column, or with `careful` the lowest label, which is slower but cannot cycle.
static int entering_column(const Tableau *tableau, bool careful) {
    const double *objective = tableau->cell[tableau->rows];
    int best = NONE;
    double best_key = careful ? 2 * MATRIX_SIZE : 0;
    for (int j = 0; j < tableau->columns; j++) {
        double key = careful ? tableau->column_label[j] : objective[j];
        if (objective[j] < -EPSILON && key < best_key) {
            best = j;
            best_key = key;
        }
    }
    return best;
}

static int leaving_row(const Tableau *tableau, int column) {
    int best = NONE;
    double best_ratio = 0;
    for (int i = 0; i < tableau->rows; i++) {
        if (tableau->cell[i][column] <= EPSILON)
            continue;
        double ratio = tableau->cell[i][tableau->columns] / tableau->cell[i][column];
        if (best == NONE || ratio < best_ratio ||
            (ratio == best_ratio && tableau->row_label[i] < tableau->row_label[best])) {
            best = i;
            best_ratio = ratio;
        }
    }
    return best;
}

VECTORISED static void pivot(Tableau *tableau, int row, int column) {
    _Alignas(LANES * sizeof(double)) double scaled[WIDTH] = {0};
    int width = tableau->blocks * LANES;
    double inverse = 1 / tableau->cell[row][column];
    for (int j = 0; j < width; j++)
        scaled[j] = tableau->cell[row][j] * inverse;
    scaled[column] = inverse;
    for (int i = 0; i <= tableau->rows; i++) {
        double *cells = tableau->cell[i];
        double factor = cells[column];
        for (int j = 0; j < width; j++)
            cells[j] -= factor * scaled[j];
        cells[column] = -factor * inverse;
    }
    for (int j = 0; j < width; j++)
        tableau->cell[row][j] = scaled[j];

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

Equilibrium matrix_solve(const Matrix *matrix) {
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
