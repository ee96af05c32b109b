// Which of up to 64 things can be paid for, looked up by energy.
#pragma once

#include "core/maths.h"

enum { BUDGET_ITEMS = 64, BUDGET_TIERS = BUDGET_ITEMS + 1, MAX_ENERGY = 1000 };

typedef struct {
    uint8_t tier[MAX_ENERGY + 1];
    uint64_t affordable[BUDGET_TIERS]; // by tier: one bit for each thing
} Budget;

void budget_prepare(Budget *budget, const int *costs, int count);

// The energy may not be negative.
static inline int budget_tier(const Budget *budget, int energy) {
    return budget->tier[min_int(energy, MAX_ENERGY)];
}

static inline uint64_t budget_affordable(const Budget *budget, int energy) {
    return budget->affordable[budget_tier(budget, energy)];
}
