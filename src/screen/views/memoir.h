// A match as one side has lived it. What is built from this cannot reach a secret.
#pragma once

#include "game/match.h"

typedef struct {
    const Brain *brain;
    View now;
    int count;
    Episode turns[];
} Memoir;

// Free it with g_free.
static inline Memoir *memoir_of(const Match *match, Side side) {
    int count = match_length(match);
    Memoir *memoir = g_malloc(sizeof(Memoir) + (size_t)count * sizeof(Episode));
    *memoir = (Memoir){.brain = match->brain, .now = view_of(&match->now, side), .count = count};
    for (int i = 0; i < count; i++)
        memoir->turns[i] = match_episode(match, i, side);
    return memoir;
}
