#include "peer.h"

#include <glpk.h>

// The form that GLPK solves fastest: with payoffs made positive, the origin is a feasible start.
double peer_game_value(const Matrix *matrix) {
    enum { SHIFT = 2 };
    int indices[MATRIX_SIZE + 1];
    double row[MATRIX_SIZE + 1];
    glp_prob *problem = glp_create_prob();
    glp_set_obj_dir(problem, GLP_MAX);
    glp_add_rows(problem, matrix->rows);
    glp_add_cols(problem, matrix->columns);
    for (int j = 1; j <= matrix->columns; j++) {
        glp_set_col_bnds(problem, j, GLP_LO, 0, 0);
        glp_set_obj_coef(problem, j, 1);
        indices[j] = j;
    }
    for (int i = 1; i <= matrix->rows; i++) {
        for (int j = 1; j <= matrix->columns; j++)
            row[j] = (double)matrix->payoff[i - 1][j - 1] + SHIFT;
        glp_set_row_bnds(problem, i, GLP_UP, 0, 1);
        glp_set_mat_row(problem, i, matrix->columns, indices, row);
    }
    glp_smcp options;
    glp_init_smcp(&options);
    options.msg_lev = GLP_MSG_OFF;
    glp_simplex(problem, &options);
    double value = 1 / glp_get_obj_val(problem) - SHIFT;
    glp_delete_prob(problem);
    return value;
}

Matrix random_matrix(Rng *rng, int rows, int columns, int levels) {
    Matrix matrix = {rows, columns};
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < columns; j++)
            matrix.payoff[i][j] = 2 * (float)rng_below(rng, levels) / (float)levels - 1;
    return matrix;
}
