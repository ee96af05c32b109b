#include "ai/mind.h"

#include <string.h>

// How many options a look two turns ahead keeps. This bounds its work.
enum { BREADTH = 8, MOST_EXPECTED = 8 };

static const float SOUND_NOISE = 0.03F;
static const float SOUND_WHIM = 0.3F;
static const float LOOSE_NOISE = 0.12F;
static const float NEGLIGIBLE_CHANCE = 0.02F;
static const float MOST_GIVEN_AWAY = 1;

void mind_start(Mind *mind) {
    *mind = (Mind){.analysed_turn = -1};
    reader_start(&mind->reader);
}

void mind_next_match(Mind *mind) {
    reader_next_match(&mind->reader);
    mind->analysed_turn = -1;
}

// A move with several combos counts as the best of them.
static void note_gains(Mind *mind, const Analysis *analysis, float value) {
    MoveSet noted = 0;
    for (int j = 0; j < analysis->matrix.columns; j++) {
        Move move = analysis->enemy[j].move;
        float gain = analysis->column_worth[j] - value;
        if (!moves_have(noted, move) || gain < mind->gain[move])
            mind->gain[move] = gain;
        noted |= move_bit(move);
    }
}

static void analyse(Mind *mind, const Brain *brain, const View *view, Analysis *analysis) {
    analysis_of_view(analysis, brain, view);
    const Equilibrium *equilibrium = &analysis->equilibrium;
    Theory *theory = &mind->theory;
    *theory = (Theory){0};
    for (int j = 0; j < analysis->matrix.columns; j++) {
        float loss = analysis->column_worth[j] - equilibrium->value;
        float start = equilibrium->column[j] + SOUND_WHIM / (float)analysis->matrix.columns;
        theory->sound.of[analysis->enemy[j].move] += start * fade(loss / SOUND_NOISE);
        theory->loose.of[analysis->enemy[j].move] += fade(loss / LOOSE_NOISE);
    }
    mix_normalise(&theory->loose);
    memset(mind->gain, 0, sizeof mind->gain);
    note_gains(mind, analysis, equilibrium->value);
    mind->analysed_turn = view->known.turn;
}

// Gives the likeliest moves their columns, pointless ones too.
static void expect(const Mind *mind, Thought *thought) {
    Analysis *analysis = &thought->analysis;
    Mix left = thought->forecast.mix;
    memset(thought->expected, 0, sizeof thought->expected);
    for (int count = 0; count < MOST_EXPECTED; count++) {
        Move likeliest = 0;
        for (Move move = 0; move < MAX_MOVES; move++)
            likeliest = left.of[move] > left.of[likeliest] ? move : likeliest;
        if (left.of[likeliest] < NEGLIGIBLE_CHANCE && count > 0)
            break;
        Action action =
            reader_action(&mind->reader, analysis->brain->rules, analysis->belief.worlds,
                          other_side(analysis->side), likeliest);
        thought->expected[max_int(analysis_column(analysis, &action), 0)] += left.of[likeliest];
        left.of[likeliest] = 0;
    }
    normalise(thought->expected, analysis->matrix.columns);
}

static void weigh_against_forecast(const Mind *mind, Thought *thought) {
    Analysis *analysis = &thought->analysis;
    expect(mind, thought);
    thought->best = 0;
    for (int i = 0; i < analysis->matrix.rows; i++) {
        thought->worth[i] = 0;
        for (int j = 0; j < analysis->matrix.columns; j++)
            if (thought->expected[j] > 0)
                thought->worth[i] += thought->expected[j] * analysis_cell(analysis, i, j);
        thought->best = thought->worth[i] > thought->worth[thought->best] ? i : thought->best;
    }
}

void mind_think(Mind *mind, const Brain *brain, const View *view, int level, const Action *also,
                Thought *thought) {
    Analysis *analysis = &thought->analysis;
    analyse(mind, brain, view, analysis);
    thought->forecast = reader_forecast(&mind->reader, brain, view, &mind->theory);
    if (brain->levels[view->known.mode][level].depth > 1) {
        weigh_against_forecast(mind, thought);
        Action answer = analysis->own[thought->best];
        analysis_deepen(analysis, BREADTH);
        analysis_row(analysis, &answer);
    }
    thought->also = also ? analysis_row(analysis, also) : -1;
    weigh_against_forecast(mind, thought);
    analysis_solve(analysis);
}

static float worst_case(const Analysis *analysis) {
    float worst = analysis->column_worth[0];
    for (int j = 1; j < analysis->matrix.columns; j++)
        worst = analysis->column_worth[j] < worst ? analysis->column_worth[j] : worst;
    return worst;
}

// A careful level follows Ganzfried and Sandholm, "Safe Opponent Exploitation": it leans only so
// far that the worst answer could win back no more than the enemy has already given away.
float mind_lean(Mind *mind, const Strength *strength, Thought *thought) {
    enum { RETREATS = 4 };
    Analysis *analysis = &thought->analysis;
    float value = analysis->equilibrium.value;
    float floor = worst_case(analysis) - mind->given_away;
    int turns = min_int(mind->reader.turns_seen + 1, strength->read_turns);
    // What is already paid for can be staked on any forecast, even one of mere carelessness.
    float confidence = strength->careful ? 1 : thought->forecast.confidence;
    float lean = strength->read * confidence * (float)turns / (float)strength->read_turns;
    analysis_lean(analysis, thought->worth, lean);
    if (!strength->careful)
        return lean;
    float step = lean / RETREATS;
    for (int left = RETREATS - 1; left >= 0 && worst_case(analysis) < floor; left--) {
        lean = step * (float)left;
        analysis_lean(analysis, thought->worth, lean);
    }
    note_gains(mind, analysis, value);
    return lean;
}

void mind_observe(Mind *mind, const Brain *brain, const View *before, const Action *enemy) {
    if (mind->analysed_turn != before->known.turn) {
        Analysis analysis;
        analyse(mind, brain, before, &analysis);
    }
    reader_observe(&mind->reader, brain, before, &mind->theory, enemy);
    float total = mind->given_away + (enemy->move == NO_MOVE ? 0 : mind->gain[enemy->move]);
    mind->given_away = total < 0 ? 0 : total > MOST_GIVEN_AWAY ? MOST_GIVEN_AWAY : total;
}
