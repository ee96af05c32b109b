#include "ai/review.h"

#include "ai/belief.h"

static int amount_of(const Turn *turn, EventKind kind, Side side) {
    const Event *event = turn_find(turn, kind, side);
    return event ? event->amount : 0;
}

Trade review_trade(const DuelRules *rules, const View *view, const Action *own,
                   const Action *enemy) {
    Side foe = other_side(view->side);
    Duel duel = belief_of(rules, view);
    Action actions[SIDE_COUNT];
    actions[view->side] = *own;
    actions[foe] = *enemy;
    Turn turn;
    duel_advance(rules, &duel, actions, &turn);
    return (Trade){amount_of(&turn, EVENT_HURT, foe),
                   amount_of(&turn, EVENT_HURT, view->side) +
                       amount_of(&turn, EVENT_SHOT, view->side),
                   amount_of(&turn, EVENT_CS, view->side) - amount_of(&turn, EVENT_CS, foe)};
}

static Grade grade_of(float loss) {
    static const float THRESHOLDS[] = {0.03F, 0.07F, 0.15F};
    Grade grade = GRADE_GOOD;
    while (grade < GRADE_BLUNDER && loss >= THRESHOLDS[grade])
        grade++;
    return grade;
}

// The column that adds most to the best row's lead over `row`, or without one, the likeliest.
static int telling_column(Thought *thought, const int *row) {
    Analysis *analysis = &thought->analysis;
    const Matrix *matrix = &analysis->matrix;
    int telling = 0;
    float most = -1;
    for (int j = 0; j < matrix->columns; j++) {
        if (thought->expected[j] == 0)
            continue;
        float lead =
            row ? analysis_cell(analysis, thought->best, j) - analysis_cell(analysis, *row, j) : 1;
        float weight = lead * thought->expected[j];
        if (weight > most) {
            telling = j;
            most = weight;
        }
    }
    return telling;
}

Verdict review_choice(Mind *mind, const Brain *brain, const View *view, const Action *played) {
    Thought thought;
    mind_think(mind, brain, view, LEVEL_MASTER, played, &thought);
    const Analysis *analysis = &thought.analysis;
    int row = thought.also;
    Verdict verdict = {.win_chance = (1 + analysis->equilibrium.value) / 2,
                       .better = analysis->own[thought.best],
                       .expected = analysis->enemy[telling_column(&thought, played ? &row : 0)]};
    verdict.expected_chance = thought.forecast.mix.of[verdict.expected.move];
    verdict.better_trade = review_trade(brain->rules, view, &verdict.better, &verdict.expected);
    if (played) {
        verdict.played_trade = review_trade(brain->rules, view, played, &verdict.expected);
        // A choice that is sound in theory, or right for the read, is not to blame.
        float against_read = thought.worth[thought.best] - thought.worth[row];
        float in_theory = analysis->equilibrium.value - analysis->row_worth[row];
        float loss = against_read < in_theory ? against_read : in_theory;
        verdict.loss = loss > 0 ? loss / 2 : 0;
        verdict.grade = grade_of(verdict.loss);
    }
    return verdict;
}
