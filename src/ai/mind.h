// The strongest play that we have. It is the hard opponent, the hint and the reviewer.
#pragma once

#include "ai/analysis.h"
#include "ai/reader.h"

typedef struct {
    Reader reader;
    int analysed_turn; // the turn that `equilibrium` belongs to, which saves solving it twice
    Mix equilibrium;
} Mind;

typedef struct {
    Analysis analysis;
    Forecast forecast;
    float worth[MAX_OPTIONS]; // of each option, against the forecast
    int best;
} Thought;

void mind_start(Mind *mind);

// `also` is as for analysis_of_view.
void mind_think(Mind *mind, const Brain *brain, const View *view, const Action *also,
                Thought *thought);

// Plays the equilibrium, leaning towards the best answer as far as the read is convincing.
Action mind_choose(Mind *mind, const Brain *brain, const View *view, Rng *rng);

void mind_observe(Mind *mind, const Brain *brain, const View *before, Move enemy_move);
