#include "core/hero/passive.h"

Passives passives_add(Passives a, const Passives *b) {
    for (int kind = 0; kind < PASSIVE_COUNT; kind++)
        a.percent[kind] = (uint8_t)min_int(a.percent[kind] + b->percent[kind], PASSIVE_MAX_PERCENT);
    return a;
}

bool passive_charge(const Passives *passives, PassiveKind kind, uint8_t *meter) {
    int charge = *meter + min_int(passives->percent[kind], PERCENT);
    bool fires = charge >= PERCENT;
    *meter = (uint8_t)(fires ? charge - PERCENT : charge);
    return fires;
}
