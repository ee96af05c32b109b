#include "ai/mind.h"

void mind_start(Mind *mind) {
    reader_start(&mind->reader);
    mind->analysed_turn = -1;
}

static void analyse(Mind *mind, const Brain *brain, const View *view, const Action *also,
                    Analysis *analysis) {
    analysis_of_view(analysis, brain, view, also);
    mind->equilibrium = analysis_enemy_mix(analysis);
    mind->analysed_turn = view->known.turn;
}

void mind_think(Mind *mind, const Brain *brain, const View *view, const Action *also,
                Thought *thought) {
    analyse(mind, brain, view, also, &thought->analysis);
    thought->forecast = reader_forecast(&mind->reader, brain, view, &mind->equilibrium);
    analysis_fold(&thought->analysis, &thought->forecast.mix);
    analysis_worth(&thought->analysis, &thought->forecast.mix, thought->worth);
    thought->best = 0;
    for (int i = 1; i < thought->analysis.matrix.rows; i++)
        if (thought->worth[i] > thought->worth[thought->best])
            thought->best = i;
}

Action mind_choose(Mind *mind, const Brain *brain, const View *view, Rng *rng) {
    Thought thought;
    mind_think(mind, brain, view, 0, &thought);
    Analysis *analysis = &thought.analysis;
    float lean = thought.forecast.confidence * thought.forecast.confidence;
    // A leaning answer is often a single move, and a script could be written to lead that along.
    if (rng_chance(rng, (int)(lean * PERCENT)))
        analysis_lean(analysis, thought.worth, lean);
    return analysis->own[draw_weighted(rng, analysis->equilibrium.row, analysis->matrix.rows)];
}

void mind_observe(Mind *mind, const Brain *brain, const View *before, Move enemy_move) {
    if (mind->analysed_turn != before->known.turn) {
        Analysis analysis;
        analyse(mind, brain, before, 0, &analysis);
    }
    reader_observe(&mind->reader, brain, before, &mind->equilibrium, enemy_move);
}
