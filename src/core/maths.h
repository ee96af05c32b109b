// Integer arithmetic shared by every rule.
#pragma once

#include <stdint.h>

enum { PERCENT = 100 };

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int abs_int(int a) { return a < 0 ? -a : a; }
static inline int sign_of(int a) { return (a > 0) - (a < 0); }
static inline int clamp_int(int a, int low, int high) { return min_int(max_int(a, low), high); }

// Rounds half up. Neither argument may be negative.
static inline int64_t divide_rounded(int64_t dividend, int64_t divisor) {
    return (int64_t)(((uint64_t)dividend + (uint64_t)divisor / 2) / (uint64_t)divisor);
}

static inline int percent_of(int value, int percent) {
    return (int)divide_rounded((int64_t)value * percent, PERCENT);
}
