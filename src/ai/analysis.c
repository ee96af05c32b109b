// A full matrix has over 2,000 cells, and an equilibrium uses a few rows and columns. So this is a
// double oracle: solve a small game, add each side's best answer to it, and stop when neither
// gains. A cell is worked out when it is first asked for.
#include "ai/analysis.h"

#include "ai/mix.h"

#include <math.h>
#include <string.h>

_Static_assert((int)MAX_OPTIONS < MATRIX_SIZE, "every option has a row, with room for more");

// A gain that is too small to matter, beside the network's own error. The turn after this one is
// solved some hundred times, and only for its value.
static const float TOLERANCE = 0.005F;
static const float TOLERANCE_AHEAD = 0.015F;
static const float TRUST_AHEAD = 0.65F;

static const Duel *likeliest(const Analysis *analysis) { return &analysis->belief.worlds[0]; }

static const Network *network_of(const Analysis *analysis) {
    return &analysis->brain->network[likeliest(analysis)->mode];
}

void analysis_start(Analysis *analysis, const Brain *brain, Side side) {
    const Duel *duel = likeliest(analysis);
    analysis->brain = brain;
    analysis->side = side;
    analysis->depth = 1;
    analysis->matrix.rows = duel_options(brain->rules, duel, side, analysis->own);
    analysis->matrix.columns = duel_options(brain->rules, duel, other_side(side), analysis->enemy);
    analysis->equilibrium = (Equilibrium){.row = {1}, .column = {1}};
    memset(analysis->known, 0, sizeof analysis->known);
    value_appraise(&analysis->appraisal, network_of(analysis), brain->rules, duel);
}

static int place_of(const Analysis *analysis, Side side, Action *options, int *count,
                    const Action *action) {
    const DuelRules *rules = analysis->brain->rules;
    SkillSet skills = duel_skills(rules, likeliest(analysis), side, action);
    for (int i = 0; i < *count; i++)
        if (options[i].move == action->move &&
            duel_skills(rules, likeliest(analysis), side, &options[i]) == skills)
            return i;
    if (*count == MATRIX_SIZE)
        return -1;
    options[*count] = *action;
    return (*count)++;
}

int analysis_row(Analysis *analysis, const Action *action) {
    return place_of(analysis, analysis->side, analysis->own, &analysis->matrix.rows, action);
}

int analysis_column(Analysis *analysis, const Action *action) {
    return place_of(analysis, other_side(analysis->side), analysis->enemy,
                    &analysis->matrix.columns, action);
}

// The small game, and how it leans.
typedef struct {
    int rows[MATRIX_SIZE], columns[MATRIX_SIZE]; // their places in the whole
    Matrix matrix;
    const float *worth;
    float lean;
} Subgame;

static void grow_subgame(Analysis *analysis, Subgame *game, float tolerance);

// Positions a turn after the same one have much the same equilibria, so each search starts from
// the moves that served in the last.
static void start_from(const Support *support, const Action *options, int count, float *mix) {
    for (int i = 0; i < count; i++)
        mix[i] = moves_have(support->moves[options[i].has_combo], options[i].move);
    if (normalise(mix, count) == 0)
        mix[0] = 1;
}

static Support support_of(const Action *options, int count, const float *mix) {
    Support support = {0};
    for (int i = 0; i < count; i++)
        support.moves[options[i].has_combo] |= mix[i] > 0 ? move_bit(options[i].move) : 0;
    return support;
}

// NOLINTBEGIN(misc-no-recursion): it goes as deep as `depth`
static float value_ahead(Analysis *analysis, const Duel *duel) {
    Analysis next;
    Equilibrium *mixes = &next.equilibrium;
    belief_certain(&next.belief, duel);
    analysis_start(&next, analysis->brain, analysis->side);
    start_from(&analysis->own_ahead, next.own, next.matrix.rows, mixes->row);
    start_from(&analysis->enemy_ahead, next.enemy, next.matrix.columns, mixes->column);
    Subgame game;
    game.lean = 0;
    grow_subgame(&next, &game, TOLERANCE_AHEAD);
    analysis->own_ahead = support_of(next.own, next.matrix.rows, mixes->row);
    analysis->enemy_ahead = support_of(next.enemy, next.matrix.columns, mixes->column);
    return mixes->value;
}

static float play_out(Analysis *analysis, int world, int row, int column) {
    const DuelRules *rules = analysis->brain->rules;
    Side foe = other_side(analysis->side);
    Duel duel = analysis->belief.worlds[world];
    Action actions[SIDE_COUNT];
    actions[analysis->side] = analysis->own[row];
    actions[foe] = analysis->enemy[column];
    if (world > 0 && !moves_have(duel_legal(rules, &duel, foe), actions[foe].move))
        actions[foe] = action_of(duel_traits(duel.mode).idle);
    duel_advance(rules, &duel, actions, 0);
    float value =
        value_since(&analysis->appraisal, network_of(analysis), rules, &duel, analysis->side);
    if (analysis->depth == 1 || duel_is_over(&duel))
        return value;
    // The two estimates err in different ways, so a blend is better than either.
    return value + TRUST_AHEAD * (value_ahead(analysis, &duel) - value);
}

float analysis_cell(Analysis *analysis, int row, int column) {
    float *cell = &analysis->matrix.payoff[row][column];
    if (!(analysis->known[row] >> column & 1)) {
        float sum = 0;
        for (int world = 0; world < analysis->belief.count; world++)
            sum += analysis->belief.chance[world] * play_out(analysis, world, row, column);
        *cell = sum;
        analysis->known[row] |= (uint64_t)1 << column;
    }
    return *cell;
}

static float leaned(const Subgame *game, int row, float value) {
    return game->lean > 0 ? value + game->lean * (game->worth[row] - value) : value;
}

// Returns whether it was new.
static bool include(int *places, int *count, int place) {
    for (int i = 0; i < *count; i++)
        if (places[i] == place)
            return false;
    places[(*count)++] = place;
    return true;
}

static void solve_subgame(Analysis *analysis, Subgame *game) {
    Matrix *matrix = &game->matrix;
    for (int i = 0; i < matrix->rows; i++)
        for (int j = 0; j < matrix->columns; j++)
            matrix->payoff[i][j] = leaned(game, game->rows[i],
                                          analysis_cell(analysis, game->rows[i], game->columns[j]));
    Equilibrium small = matrix_solve(matrix);
    analysis->equilibrium = (Equilibrium){.value = small.value};
    for (int i = 0; i < matrix->rows; i++)
        analysis->equilibrium.row[game->rows[i]] = small.row[i];
    for (int j = 0; j < matrix->columns; j++)
        analysis->equilibrium.column[game->columns[j]] = small.column[j];
}

static void weigh_options(Analysis *analysis, const Subgame *game) {
    const Equilibrium *mixes = &analysis->equilibrium;
    int rows = analysis->matrix.rows;
    int columns = analysis->matrix.columns;
    memset(analysis->row_worth, 0, sizeof analysis->row_worth);
    memset(analysis->column_worth, 0, sizeof analysis->column_worth);
    for (int j = 0; j < columns; j++)
        for (int i = 0; mixes->column[j] > 0 && i < rows; i++)
            analysis->row_worth[i] += mixes->column[j] * analysis_cell(analysis, i, j);
    for (int i = 0; i < rows; i++) {
        analysis->row_worth[i] = leaned(game, i, analysis->row_worth[i]);
        for (int j = 0; mixes->row[i] > 0 && j < columns; j++)
            analysis->column_worth[j] += mixes->row[i] * analysis_cell(analysis, i, j);
    }
}

// Adds each side's best answer, and returns whether either was a gain.
static bool widen(const Analysis *analysis, Subgame *game, float tolerance) {
    int row = 0;
    int column = 0;
    float conceded = 0;
    for (int i = 0; i < analysis->matrix.rows; i++)
        row = analysis->row_worth[i] > analysis->row_worth[row] ? i : row;
    for (int j = 0; j < analysis->matrix.columns; j++) {
        column = analysis->column_worth[j] < analysis->column_worth[column] ? j : column;
        conceded += analysis->equilibrium.column[j] * analysis->column_worth[j];
    }
    bool own_gain = analysis->row_worth[row] > analysis->equilibrium.value + tolerance &&
                    include(game->rows, &game->matrix.rows, row);
    bool enemy_gain = analysis->column_worth[column] < conceded - tolerance &&
                      include(game->columns, &game->matrix.columns, column);
    return own_gain || enemy_gain;
}

// Where only a read could tell options apart, an even mix of them is as sound, and is no tell.
static void even_out(const Analysis *analysis, Side side, const Action *options, int count,
                     const float *worth, float *mix) {
    for (int first = 0; first < count; first++) {
        MoveSet alike = mix[first] > 0
                            ? duel_moves_alike(analysis->brain->rules, likeliest(analysis), side,
                                               options[first].move)
                            : 0;
        int members[MATRIX_SIZE];
        int size = 0;
        float total = 0;
        for (int i = 0; (alike & (alike - 1)) && i < count; i++)
            if (moves_have(alike, options[i].move) &&
                (!worth || fabsf(worth[i] - worth[first]) < TOLERANCE))
                total += mix[members[size++] = i];
        for (int i = 0; i < size; i++)
            mix[members[i]] = total / (float)size;
    }
}

// It starts from the options of the last equilibrium.
static void grow_subgame(Analysis *analysis, Subgame *game, float tolerance) {
    game->matrix.rows = game->matrix.columns = 0;
    for (int i = 0; i < MATRIX_SIZE; i++) {
        if (analysis->equilibrium.row[i] > 0)
            include(game->rows, &game->matrix.rows, i);
        if (analysis->equilibrium.column[i] > 0)
            include(game->columns, &game->matrix.columns, i);
    }
    do {
        solve_subgame(analysis, game);
        weigh_options(analysis, game);
    } while (widen(analysis, game, tolerance));
}

void analysis_lean(Analysis *analysis, const float *worth, float lean) {
    Equilibrium *mixes = &analysis->equilibrium;
    Subgame game;
    game.worth = worth;
    game.lean = lean;
    grow_subgame(analysis, &game, TOLERANCE);
    even_out(analysis, analysis->side, analysis->own, analysis->matrix.rows, worth, mixes->row);
    even_out(analysis, other_side(analysis->side), analysis->enemy, analysis->matrix.columns, 0,
             mixes->column);
    weigh_options(analysis, &game);
}

void analysis_solve(Analysis *analysis) { analysis_lean(analysis, 0, 0); }
// NOLINTEND(misc-no-recursion)

// Keeps the options of the equilibrium, the best of all, and the best that serves each main.
// `sign` turns a worth into that side's own. Returns how many are left.
static int prune(const Analysis *analysis, Action *options, int count, float *mix,
                 const float *worth, float sign, int breadth) {
    Main mains[MATRIX_SIZE];
    for (int i = 0; i < count; i++)
        mains[i] =
            duel_main_of(analysis->brain->rules, (Mode)likeliest(analysis)->mode, options[i].move);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int better = 0;
        bool leads_its_main = true;
        for (int other = 0; other < count; other++) {
            float lead = sign * (worth[other] - worth[i]);
            bool beats = lead > 0 || (lead == 0 && other < i);
            better += beats;
            leads_its_main &= !(beats && mains[other] == mains[i]);
        }
        float chance = mix[i];
        mix[i] = 0;
        if (chance > 0 || better < breadth || leads_its_main) {
            options[kept] = options[i];
            mix[kept++] = chance;
        }
    }
    return kept;
}

void analysis_deepen(Analysis *analysis, int breadth) {
    Matrix *matrix = &analysis->matrix;
    matrix->rows = prune(analysis, analysis->own, matrix->rows, analysis->equilibrium.row,
                         analysis->row_worth, 1, breadth);
    matrix->columns = prune(analysis, analysis->enemy, matrix->columns,
                            analysis->equilibrium.column, analysis->column_worth, -1, 2 * breadth);
    memset(analysis->known, 0, sizeof analysis->known);
    analysis->depth = 2;
    analysis->own_ahead = analysis->enemy_ahead = (Support){0};
}

void analysis_of_view(Analysis *analysis, const Brain *brain, const View *view) {
    belief_spread(&analysis->belief, brain->rules, view);
    analysis_start(analysis, brain, view->side);
    analysis_solve(analysis);
}
