// Which of up to 64 things can be paid for, looked up by energy.
#pragma once

#include "core/maths.h"

enum { BUDGET_ITEMS = 64, MAX_ENERGY = 1000 };

typedef struct {
    uint8_t tier[MAX_ENERGY + 1];
    uint64_t affordable[BUDGET_ITEMS + 1]; // by tier: one bit for each thing
} Budget;

void budget_prepare(Budget *budget, const int *costs, int count);

static inline uint64_t budget_affordable(const Budget *budget, int energy) {
    return budget->affordable[budget->tier[clamp_int(energy, 0, MAX_ENERGY)]];
}
