#include "peer.h"
#include "support/fixture.h"

static const float TOLERANCE = 1e-4F;

// Neither side can gain by any pure choice against the other's mix.
static void expect_equilibrium(const Matrix *matrix) {
    Equilibrium found = matrix_solve(matrix);
    float totals[2] = {0};
    assert_float_equal(found.value, (float)peer_game_value(matrix), TOLERANCE);
    for (int i = 0; i < matrix->rows; i++) {
        float payoff = 0;
        for (int j = 0; j < matrix->columns; j++)
            payoff += matrix->payoff[i][j] * found.column[j];
        assert_true(payoff <= found.value + TOLERANCE && found.row[i] >= 0);
        totals[0] += found.row[i];
    }
    for (int j = 0; j < matrix->columns; j++) {
        float payoff = 0;
        for (int i = 0; i < matrix->rows; i++)
            payoff += matrix->payoff[i][j] * found.row[i];
        assert_true(payoff >= found.value - TOLERANCE && found.column[j] >= 0);
        totals[1] += found.column[j];
    }
    assert_float_equal(totals[0], 1, TOLERANCE);
    assert_float_equal(totals[1], 1, TOLERANCE);
}

static void expect_agreement(int levels) {
    Rng rng = {(uint64_t)levels};
    for (int i = 0; i < 200; i++) {
        int rows = rng_between(&rng, 1, MATRIX_SIZE);
        Matrix matrix = random_matrix(&rng, rows, rng_between(&rng, 1, MATRIX_SIZE), levels);
        expect_equilibrium(&matrix);
    }
}

TEST(it_agrees_with_glpk_on_random_games) { expect_agreement(1 << 20); }

TEST(it_agrees_with_glpk_on_games_full_of_ties) {
    for (int levels = 1; levels <= 3; levels++)
        expect_agreement(levels);
}

TEST(it_agrees_with_glpk_where_choices_are_duplicates) {
    Rng rng = {0};
    for (int size = 1; size <= 20; size++) {
        Matrix matrix = random_matrix(&rng, 40, 40, 100);
        for (int i = 0; i < 40; i++)
            for (int j = 0; j < 40; j++)
                matrix.payoff[i][j] = matrix.payoff[i % size][j % size];
        expect_equilibrium(&matrix);
    }
}

TEST(rock_paper_scissors_is_an_even_mix) {
    Equilibrium found = matrix_solve(&(Matrix){3, 3, {{0, -1, 1}, {1, 0, -1}, {-1, 1, 0}}});
    for (int i = 0; i < 3; i++)
        assert_float_equal(found.row[i], 1.0F / 3, TOLERANCE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(it_agrees_with_glpk_on_random_games),
        RUN(it_agrees_with_glpk_on_games_full_of_ties),
        RUN(it_agrees_with_glpk_where_choices_are_duplicates),
        RUN(rock_paper_scissors_is_an_even_mix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
