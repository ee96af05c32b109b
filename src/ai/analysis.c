#include "ai/analysis.h"

#include "ai/belief.h"
#include "core/duel/tactics/moves.h"

#include <math.h>

_Static_assert((int)MAX_OPTIONS <= MATRIX_SIZE, "every option has a row");

// The rules treat left and right alike. Unless a `worth` tells them apart, an even mix of them is
// just as sound, and is no tell.
static void even_out_sides(const Action *options, int count, const float *worth, float *mix) {
    for (int left = 0; left < count; left++) {
        Move move = options[left].move;
        if (tactics_direction(move) != SPOT_LEFT)
            continue;
        for (int right = 0; right < count; right++)
            if (options[right].move == tactics_move(tactics_act(move), SPOT_RIGHT) &&
                (!worth || fabsf(worth[left] - worth[right]) < 1e-5F))
                mix[left] = mix[right] = (mix[left] + mix[right]) / 2;
    }
}

static void find_equilibrium(Analysis *analysis, const float *worth) {
    const Matrix *matrix = &analysis->matrix;
    analysis->equilibrium = matrix_solve(matrix);
    if (analysis->mode == MODE_TACTICS) {
        even_out_sides(analysis->own, matrix->rows, worth, analysis->equilibrium.row);
        even_out_sides(analysis->enemy, matrix->columns, 0, analysis->equilibrium.column);
    }
}

static void solve(Analysis *analysis, const Brain *brain, const Duel *duel, Side side) {
    Matrix *matrix = &analysis->matrix;
    for (int i = 0; i < matrix->rows; i++) {
        for (int j = 0; j < matrix->columns; j++) {
            Action actions[SIDE_COUNT];
            actions[side] = analysis->own[i];
            actions[other_side(side)] = analysis->enemy[j];
            Duel next = *duel;
            duel_advance(brain->rules, &next, actions, 0);
            matrix->payoff[i][j] = value_of(&brain->network[duel->mode], brain->rules, &next, side);
        }
    }
    find_equilibrium(analysis, 0);
}

static void list_options(Analysis *analysis, const DuelRules *rules, const Duel *duel, Side side) {
    analysis->mode = (Mode)duel->mode;
    analysis->matrix.rows = duel_options(rules, duel, side, analysis->own);
    analysis->matrix.columns = duel_options(rules, duel, other_side(side), analysis->enemy);
}

void analysis_of_duel(Analysis *analysis, const Brain *brain, const Duel *duel, Side side) {
    list_options(analysis, brain->rules, duel, side);
    solve(analysis, brain, duel, side);
}

void analysis_of_view(Analysis *analysis, const Brain *brain, const View *view,
                      const Action *also) {
    Duel believed = belief_of(brain->rules, view);
    list_options(analysis, brain->rules, &believed, view->side);
    if (also)
        analysis->own[analysis->matrix.rows++] = *also;
    solve(analysis, brain, &believed, view->side);
}

Mix analysis_enemy_mix(const Analysis *analysis) {
    Mix mix = {0};
    for (int j = 0; j < analysis->matrix.columns; j++)
        mix.of[analysis->enemy[j].move] += analysis->equilibrium.column[j];
    return mix;
}

void analysis_fold(const Analysis *analysis, Mix *enemy) {
    MoveSet listed = 0;
    for (int j = 0; j < analysis->matrix.columns; j++)
        listed |= move_bit(analysis->enemy[j].move);
    for (Move move = 0; move < MAX_MOVES; move++) {
        if (enemy->of[move] == 0 || moves_have(listed, move))
            continue;
        enemy->of[analysis->mode == MODE_INTENT ? intent_move(intent_main(move), SUB_NONE)
                                                : ACT_WAIT] += enemy->of[move];
        enemy->of[move] = 0;
    }
}

void analysis_worth(const Analysis *analysis, const Mix *enemy, float worth[MAX_OPTIONS]) {
    const Matrix *matrix = &analysis->matrix;
    // A move counts as its usual combo, which comes first.
    float weight[MAX_OPTIONS] = {0};
    float total = 0;
    for (int j = 0; j < matrix->columns; j++) {
        Move move = analysis->enemy[j].move;
        if (j == 0 || analysis->enemy[j - 1].move != move)
            total += weight[j] = enemy->of[move] + 1e-6F;
    }
    for (int i = 0; i < matrix->rows; i++) {
        worth[i] = 0;
        for (int j = 0; j < matrix->columns; j++)
            worth[i] += matrix->payoff[i][j] * weight[j] / total;
    }
}

void analysis_lean(Analysis *analysis, const float worth[MAX_OPTIONS], float lean) {
    Matrix *matrix = &analysis->matrix;
    for (int i = 0; i < matrix->rows; i++)
        for (int j = 0; j < matrix->columns; j++)
            matrix->payoff[i][j] += lean * (worth[i] - matrix->payoff[i][j]);
    find_equilibrium(analysis, worth);
}
