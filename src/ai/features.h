// What the value network is told of one side. Nothing here names a champion: a kit is known by its
// table, so that a new one is valued like those that it resembles.
#pragma once

#include "core/duel/duel.h"

// Those of the kit, which no turn changes, come last.
enum {
    STATE_FEATURES = 56,
    KIT_FEATURES = 20,
    SIDE_FEATURES = STATE_FEATURES + KIT_FEATURES,
};

// So many turns count as 1.
enum { FULL_TURNS = 4 };

static inline float ratio(int part, int whole) { return (float)part / (float)max_int(whole, 1); }

static inline float at_most_1(int part, int whole) { return ratio(min_int(part, whole), whole); }

// Returns how many it wrote, which depends on the mode alone.
int features_of_state(const DuelRules *rules, const Duel *duel, Side side, float *features);

void features_of_side(const DuelRules *rules, const Duel *duel, Side side,
                      float features[SIDE_FEATURES]);
