// How good a position is: a small network over both sides' features, fitted by self-play.
#pragma once

#include "ai/features.h"

enum { HIDDEN = 64 };

// The score is f(own, enemy) - f(enemy, own), so that neither side has an edge.
typedef struct {
    float input[SIDE_FEATURES][SIDE_COUNT][HIDDEN]; // as its own side's feature, and as the enemy's
    float output[HIDDEN];
} Network;

// A position as the network sees it.
typedef struct {
    float features[SIDE_COUNT][SIDE_FEATURES];
    float hidden[SIDE_COUNT][HIDDEN]; // before the rectifier, from each side
} Appraisal;

void value_appraise(Appraisal *appraisal, const Network *network, const DuelRules *rules,
                    const Duel *duel);

// Works the hidden layer out from the features.
void value_weigh(Appraisal *appraisal, const Network *network);

// From -1 to 1, for side a.
float value_output(const Appraisal *appraisal, const Network *network);

// From -1, a sure loss for this side, to 1, a sure win. Only the features that differ from those of
// an earlier position of the same duel are weighed.
float value_since(const Appraisal *earlier, const Network *network, const DuelRules *rules,
                  const Duel *duel, Side side);

float value_of(const Network *network, const DuelRules *rules, const Duel *duel, Side side);
