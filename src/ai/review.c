#include "ai/review.h"

#include "ai/modes/mode_thinking.h"

#include <string.h>

// A choice is a rut once so many of the recent ones were the same, and sound play would not be.
enum { RUT_REPEATS = 3, LATELY = 6 };
static const float RUT_EXCESS = 0.2F;

static const float THRESHOLDS[] = {
    [GRADE_INACCURACY] = 0.03F, [GRADE_MISTAKE] = 0.07F, [GRADE_BLUNDER] = 0.15F};

static const float LEAST_LOSS = 0.01F;
static const float NOTABLE_PART = 0.08F; // of the win chance that was left

static float least(float a, float b) { return a < b ? a : b; }

static int greatest(const float *values, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        best = values[i] > values[best] ? i : best;
    return best;
}

// From behind there is less to lose, so a smaller loss is an inaccuracy.
static Grade grade_of(float loss, float win_chance) {
    Grade grade = GRADE_BLUNDER;
    while (grade > GRADE_GOOD && loss < THRESHOLDS[grade])
        grade--;
    return grade == GRADE_GOOD && loss >= LEAST_LOSS && loss >= win_chance * NOTABLE_PART
               ? GRADE_INACCURACY
               : grade;
}

static Duel outcome_of(const Analysis *analysis, const Action *own, const Action *enemy) {
    Duel duel = analysis->belief.worlds[0];
    Action actions[SIDE_COUNT];
    actions[analysis->side] = *own;
    actions[other_side(analysis->side)] = *enemy;
    duel_advance(analysis->brain->rules, &duel, actions, 0);
    return duel;
}

static void follow_on(Verdict *verdict, const Brain *brain, Side side) {
    Side foe = other_side(side);
    Duel duel = verdict->after;
    while (verdict->sequel_turns < SEQUEL_TURNS && !duel_is_over(&duel)) {
        Analysis next;
        belief_certain(&next.belief, &duel);
        analysis_start(&next, brain, side);
        analysis_solve(&next);
        Action *actions = verdict->sequel[verdict->sequel_turns++];
        actions[side] = duel_spelled_out(
            brain->rules, &duel, side, next.own[greatest(next.equilibrium.row, next.matrix.rows)]);
        actions[foe] =
            duel_spelled_out(brain->rules, &duel, foe,
                             next.enemy[greatest(next.equilibrium.column, next.matrix.columns)]);
        duel_advance(brain->rules, &duel, actions, 0);
    }
    verdict->sequel_wins = verdict->sequel_turns > 0 && duel_is_over(&duel) && duel.winner == side;
}

// Sets two choices side by side, against one of the enemy's.
static Verdict compare(const Analysis *analysis, const Action *played, int better, int column,
                       float chance) {
    const DuelRules *rules = analysis->brain->rules;
    const Duel *duel = analysis->belief.worlds;
    Side side = analysis->side;
    Verdict verdict = {
        .win_chance = (1 + analysis->equilibrium.value) / 2,
        .played = duel_spelled_out(rules, duel, side, *played),
        .better = duel_spelled_out(rules, duel, side, analysis->own[better]),
        .expected = duel_spelled_out(rules, duel, other_side(side), analysis->enemy[column]),
        .expected_chance = chance,
        .after = outcome_of(analysis, &analysis->own[better], &analysis->enemy[column])};
    Duel worse = outcome_of(analysis, played, &analysis->enemy[column]);
    verdict.gain_count =
        gains_between(analysis->brain, side, &worse, &verdict.after, verdict.gains);
    follow_on(&verdict, analysis->brain, side);
    return verdict;
}

// Compares the played row with a better one, against the enemy choice that adds most to its lead.
// It is blamed only as far as the reasons that can be given for it go.
static Verdict blame(Thought *thought, const Action *played, int better, const float *enemy_mix,
                     float loss) {
    Analysis *analysis = &thought->analysis;
    float leads[MATRIX_SIZE] = {0};
    for (int j = 0; j < analysis->matrix.columns; j++)
        leads[j] = enemy_mix[j] > 0 ? enemy_mix[j] * (analysis_cell(analysis, better, j) -
                                                      analysis_cell(analysis, thought->also, j))
                                    : -1;
    int column = greatest(leads, analysis->matrix.columns);
    Verdict verdict = compare(analysis, played, better, column, enemy_mix[column]);
    float shown = 0;
    for (int i = 0; i < verdict.gain_count; i++)
        shown += verdict.gains[i].worth;
    verdict.loss = least(loss, shown);
    verdict.grade = grade_of(verdict.loss, verdict.win_chance);
    return verdict;
}

// A choice is judged against sound play, and against the enemy's habits as far as they had shown.
static Verdict judge_alone(Thought *thought, const Action *played) {
    const Analysis *analysis = &thought->analysis;
    float evident = thought->forecast.confidence;
    float leads[MATRIX_SIZE] = {0};
    for (int i = 0; i < analysis->matrix.rows; i++) {
        float for_read = thought->worth[i] - thought->worth[thought->also];
        float in_theory = analysis->row_worth[i] - analysis->row_worth[thought->also];
        leads[i] = least(for_read, in_theory + evident * (for_read - in_theory));
    }
    int better = greatest(leads, analysis->matrix.rows);
    return blame(thought, played, better, thought->expected, leads[better] / 2);
}

static bool is_same(const Analysis *analysis, Move a, Move b) {
    return mode_thinking(analysis->belief.worlds[0].mode)->is_same(a, b);
}

// Counts the recent choices that were the same as this one, and how the enemy met them: those of
// the last few turns, or with `in_sequence` those that came after the same choice as this one does.
// Returns 0 unless that is well over what sound play would repeat.
static int count_repeats(const Reviewer *reviewer, Analysis *analysis, Move move, bool in_sequence,
                         float *replies) {
    MoveSet legal =
        duel_legal(analysis->brain->rules, analysis->belief.worlds, other_side(analysis->side));
    const Move *own = reviewer->own;
    unsigned same = 0;
    int occasions = 0;
    float sound_share = 0;
    for (int i = 0; i < analysis->matrix.rows; i++)
        if (is_same(analysis, analysis->own[i].move, move))
            sound_share += analysis->equilibrium.row[i];
    for (int i = 0; i + in_sequence < reviewer->turns; i++) {
        bool occasion = in_sequence ? is_same(analysis, own[i + 1], own[0]) : i < LATELY;
        occasions += occasion;
        same |= (unsigned)(occasion && is_same(analysis, own[i], move)) << i;
    }
    int repeats = __builtin_popcount(same);
    if (repeats < RUT_REPEATS || (float)repeats < (sound_share + RUT_EXCESS) * (float)occasions)
        return 0;
    while (same) {
        Action reply = action_of(reviewer->enemy[bits_pop(&same)]);
        int column = moves_have(legal, reply.move) ? analysis_column(analysis, &reply) : -1;
        if (column >= 0)
            replies[column]++;
    }
    return normalise(replies, analysis->matrix.columns) > 0 ? repeats : 0;
}

// What is sound once is not sound every time, against an enemy who has been seen to answer it.
// Small losses add up, so a rut is graded by all its turns together.
static bool judge_rut(const Reviewer *reviewer, Thought *thought, const Action *played,
                      Verdict *verdict) {
    Analysis *analysis = &thought->analysis;
    float replies[MATRIX_SIZE] = {0};
    float worth[MATRIX_SIZE] = {0};
    int repeats = count_repeats(reviewer, analysis, played->move, false, replies);
    repeats =
        repeats > 0 ? repeats : count_repeats(reviewer, analysis, played->move, true, replies);
    for (int j = 0; repeats > 0 && j < analysis->matrix.columns; j++)
        for (int i = 0; replies[j] > 0 && i < analysis->matrix.rows; i++)
            worth[i] += replies[j] * analysis_cell(analysis, i, j);
    int better = greatest(worth, analysis->matrix.rows);
    if (repeats == 0 || worth[thought->also] >= analysis->equilibrium.value ||
        is_same(analysis, analysis->own[better].move, played->move))
        return false;
    Verdict rut =
        blame(thought, played, better, replies, (worth[better] - worth[thought->also]) / 2);
    if (grade_of(rut.loss * (float)(repeats + 1), rut.win_chance) == GRADE_GOOD)
        return false;
    *verdict = rut;
    verdict->repeats = repeats;
    verdict->grade = rut.grade == GRADE_GOOD ? GRADE_INACCURACY : rut.grade;
    return true;
}

static Verdict against_likeliest(const Thought *thought, int row) {
    const Analysis *analysis = &thought->analysis;
    int column = greatest(thought->expected, analysis->matrix.columns);
    return compare(analysis, &analysis->own[row], row, column, thought->expected[column]);
}

void reviewer_start(Reviewer *reviewer) {
    *reviewer = (Reviewer){0};
    mind_start(&reviewer->mind);
}

Verdict review_turn(const Reviewer *reviewer, const Brain *brain, const View *view,
                    const Action *played) {
    Mind mind = reviewer->mind;
    Thought thought;
    Verdict verdict;
    mind_think(&mind, brain, view, LEVEL_MASTER, played, &thought);
    if (!judge_rut(reviewer, &thought, played, &verdict))
        verdict = judge_alone(&thought, played);
    if (verdict.grade == GRADE_GOOD) {
        float loss = verdict.loss;
        verdict = against_likeliest(&thought, thought.also);
        verdict.played = verdict.better =
            duel_spelled_out(brain->rules, &view->known, view->side, *played);
        verdict.loss = loss;
    }
    return verdict;
}

void reviewer_observe(Reviewer *reviewer, const Brain *brain, const View *view,
                      const Action *played, const Action *enemy) {
    mind_observe(&reviewer->mind, brain, view, enemy);
    memmove(reviewer->own + 1, reviewer->own, sizeof reviewer->own - sizeof(Move));
    memmove(reviewer->enemy + 1, reviewer->enemy, sizeof reviewer->enemy - sizeof(Move));
    reviewer->own[0] = played->move;
    reviewer->enemy[0] = enemy->move;
    reviewer->turns = min_int(reviewer->turns + 1, RECENT_TURNS);
}

Verdict review_hint(const Mind *mind, const Brain *brain, const View *view) {
    Mind copy = *mind;
    Thought thought;
    mind_think(&copy, brain, view, LEVEL_MASTER, 0, &thought);
    return against_likeliest(&thought, thought.best);
}
