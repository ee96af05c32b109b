// A seeded generator (SplitMix64). Its whole state is one number, so it is easy to save.
#pragma once

#include "core/maths.h"

#include <stdbool.h>

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    uint64_t z = rng->state += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
}

// One of many unrelated streams that a single seed gives.
static inline Rng rng_stream(uint64_t seed, uint64_t stream) {
    Rng mixer = {seed};
    mixer.state = rng_next(&mixer) + stream;
    return (Rng){rng_next(&mixer)};
}

// From 0 to bound - 1.
static inline int rng_below(Rng *rng, int bound) {
    return (int)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

static inline int rng_between(Rng *rng, int low, int high) {
    return low + rng_below(rng, high - low + 1);
}

static inline bool rng_chance(Rng *rng, int percent) { return rng_below(rng, PERCENT) < percent; }
