// A mix: how likely each move is. Floating point here keeps to + - * / in a fixed order, so that
// every machine makes the same choices.
#pragma once

#include "core/duel/action.h"
#include "core/rng.h"

typedef struct {
    float of[MAX_MOVES];
} Mix;

Mix mix_uniform(MoveSet moves);

// Scales weights to a total of 1, unless all are 0. Returns the total that they had.
float normalise(float *weights, int count);

static inline float mix_normalise(Mix *mix) { return normalise(mix->of, MAX_MOVES); }

// Close to e to the power of -x, and never quite 0.
float fade(float x);

void mix_add(Mix *sum, const Mix *part, float weight);

// An index, drawn in proportion to the weights.
int draw_weighted(Rng *rng, const float *weights, int count);

// One move of a set that is not empty, each as likely as the next.
Move draw_uniform(Rng *rng, MoveSet moves);
