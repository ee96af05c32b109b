#include "core/duel/budget.h"

#include <string.h>

// Each distinct cost starts a tier.
void budget_prepare(Budget *budget, const int *costs, int count) {
    for (int energy = 0, tier = 0; energy <= MAX_ENERGY; tier++) {
        int next = MAX_ENERGY + 1;
        budget->affordable[tier] = 0;
        for (int i = 0; i < count; i++) {
            if (costs[i] <= energy)
                budget->affordable[tier] |= (uint64_t)1 << i;
            else
                next = min_int(next, costs[i]);
        }
        memset(budget->tier + energy, tier, (size_t)(next - energy));
        energy = next;
    }
}
