// Fits a mode's value network to the rules, by self-play over every pairing of champions.
#pragma once

#include "ai/brain.h"

// Enough to teach a network that already plays well a new champion, or retuned numbers.
enum { USUAL_ROUNDS = 60 };

typedef struct {
    Mode mode;
    int rounds;
    bool afresh; // from noise, and not from the brain's own network
    uint64_t seed;
    // Is told of each round that is done. It may be NULL.
    void (*progress)(void *context, int round, float error);
    void *context;
} FitOrder;

// The same order gives the same network on any machine.
void fit_network(const Brain *brain, const FitOrder *order, Network *network);
