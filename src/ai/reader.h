// Reading an opponent: several predictors, each trusted as far as it has been right.
#pragma once

#include "ai/style.h"

enum {
    PREDICTOR_SOUND,
    PREDICTOR_LOOSE,
    PREDICTOR_RANDOM,
    PREDICTOR_FAVOURITES,
    PREDICTOR_MASHER,   // it throws its heaviest attack whenever it can
    PREDICTOR_PRIORITY, // it plays its favourite among the legal moves
    PREDICTOR_ANSWERS,  // it answers our last main
    PREDICTOR_SEQUEL,   // it does what it did the last time that the same moves came before
    PREDICTOR_REPLAY,   // it does what it did on this turn of the last match
    PREDICTOR_PERIOD,   // it does what it did two turns ago; the next ones look further back
    PERIODS = 7,
    PREDICTOR_STYLE = PREDICTOR_PERIOD + PERIODS, // one for each style
    PREDICTORS = PREDICTOR_STYLE + MAX_STYLES,
    HISTORY = 128,
};

typedef struct {
    float trust[PREDICTORS];
    int turns_seen;
    uint16_t preferred[MAX_MOVES][MAX_MOVES]; // how often it took the first while both were legal
    uint16_t answers[MAIN_COUNT + 1][MAX_MOVES];
    uint16_t played[MAX_MOVES];
    Action combos[MAX_MOVES]; // the last that it cast with each move, unless that was the usual one
    Move history[HISTORY];    // the latest last; NO_MOVE where it was unseen
    Move this_match[HISTORY], last_match[HISTORY]; // by turn
} Reader;

// How an enemy without habits would play this turn: a good one, and a careless one.
typedef struct {
    Mix sound, loose;
} Theory;

typedef struct {
    Mix mix;
    float confidence; // that the enemy has a habit
} Forecast;

void reader_start(Reader *reader);
void reader_next_match(Reader *reader);

Forecast reader_forecast(const Reader *reader, const Brain *brain, const View *view,
                         const Theory *theory);

// A move of the enemy's, with the combo that it is likely to bring.
Action reader_action(const Reader *reader, const DuelRules *rules, const Duel *believed, Side enemy,
                     Move move);

// Learns from what the enemy played from this view, whose move is NO_MOVE if it was unseen.
void reader_observe(Reader *reader, const Brain *brain, const View *view, const Theory *theory,
                    const Action *played);
