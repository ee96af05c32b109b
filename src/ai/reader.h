// Reading an opponent: several predictors, each trusted as far as it has been right.
#pragma once

#include "ai/style.h"

// After the styles and `random` come the habits, which are learned from this opponent alone.
enum {
    PREDICTOR_EQUILIBRIUM = BOT_HARD,
    PREDICTOR_PRIORITY, // it plays its favourite among the legal moves
    PREDICTOR_FAVOURITES,
    PREDICTOR_ANSWERS, // it answers our last main
    PREDICTOR_SEQUEL,  // it does what it did the last time that the same moves came before
    PREDICTOR_PERIOD,  // it does what it did two turns ago; the next ones look further back
    PERIODS = 7,
    PREDICTORS = PREDICTOR_PERIOD + PERIODS,
    HISTORY = 128,
};

typedef struct {
    float trust[PREDICTORS];
    float style_odds[PERSONALITIES];          // by Bayes' rule, if it is a personality at all
    uint16_t preferred[MAX_MOVES][MAX_MOVES]; // how often it took the first while both were legal
    uint16_t answers[MAIN_COUNT + 1][MAX_MOVES];
    uint16_t played[MAX_MOVES];
    Move history[HISTORY]; // the latest last; NO_MOVE where it was unseen
} Reader;

typedef struct {
    Mix mix;
    float confidence; // that the enemy is not playing the equilibrium
} Forecast;

void reader_start(Reader *reader);

// `equilibrium` is the enemy's sound play in the view.
Forecast reader_forecast(const Reader *reader, const Brain *brain, const View *view,
                         const Mix *equilibrium);

// Learns from the move that the enemy played from this view, which is NO_MOVE if it was unseen.
// Without an `equilibrium`, the habits and the personality odds are learned, but not the trust.
void reader_observe(Reader *reader, const Brain *brain, const View *view, const Mix *equilibrium,
                    Move played);
