// How good a position is: a small network over the state, fitted by self-play (tools/fit.c).
#pragma once

#include "core/duel/duel.h"

enum { SIDE_FEATURES = 32, FEATURES = 2 * SIDE_FEATURES, HIDDEN = 32 };

// The score is f(own, enemy) - f(enemy, own), so that neither side has an edge.
typedef struct {
    float input[FEATURES][HIDDEN];
    float output[HIDDEN];
} Network;

// One side's half of the network's input.
void value_features(const DuelRules *rules, const Duel *duel, Side side,
                    float features[SIDE_FEATURES]);

// The hidden layer before its rectifier, as each side sees it.
void value_hidden(const Network *network, const float features[FEATURES],
                  float hidden[SIDE_COUNT][HIDDEN]);

// From -1 to 1, for the side whose features come first.
float value_output(const Network *network, float hidden[SIDE_COUNT][HIDDEN]);

// From -1, a sure loss for this side, to 1, a sure win.
float value_of(const Network *network, const DuelRules *rules, const Duel *duel, Side side);
