// A mix: how likely each move is. Floating point here keeps to + - * / in a fixed order, so that
// every machine makes the same choices.
#pragma once

#include "core/duel/action.h"
#include "core/rng.h"

typedef struct {
    float of[MAX_MOVES];
} Mix;

Mix mix_uniform(MoveSet moves);

// Scales a mix to a total of 1, unless it is empty. Returns the total that it had.
float mix_normalise(Mix *mix);

void mix_add(Mix *sum, const Mix *part, float weight);

// An index, drawn in proportion to the weights.
int draw_weighted(Rng *rng, const float *weights, int count);

// One move of a set that is not empty, each as likely as the next.
Move draw_uniform(Rng *rng, MoveSet moves);
