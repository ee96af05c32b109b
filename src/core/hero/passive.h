// Passives: the bonuses that races, classes and shop items grant, in the adventure and the duel.
#pragma once

#include "core/maths.h"

#include <stdbool.h>

typedef enum {
    PASSIVE_HP,
    PASSIVE_MP,
    PASSIVE_PHYSICAL_DAMAGE,
    PASSIVE_MAGIC_DAMAGE,
    PASSIVE_DEFENCE,
    PASSIVE_EVASION,
    PASSIVE_CRITICAL,
    PASSIVE_EXPERIENCE,
    PASSIVE_FIRST_STRIKE,
    PASSIVE_MULTI_ATTACK,
    PASSIVE_POST_COMBAT_HEAL,
    PASSIVE_HEALING,
    PASSIVE_COUNT
} PassiveKind;

enum { PASSIVE_MAX_PERCENT = 200 };

typedef struct {
    uint8_t percent[PASSIVE_COUNT];
} Passives;

// Bonuses of one kind add, up to PASSIVE_MAX_PERCENT.
Passives passives_add(Passives a, const Passives *b);

// The bonus alone: round(value * rate).
static inline int passive_share(const Passives *passives, PassiveKind kind, int value) {
    return percent_of(value, passives->percent[kind]);
}

// The value with its bonus: round(value * (1 + rate)).
static inline int passive_boost(const Passives *passives, PassiveKind kind, int value) {
    return percent_of(value, PERCENT + passives->percent[kind]);
}

// A chance without luck: the meter gains the chance, and fires each time it reaches 100.
bool passive_charge(const Passives *passives, PassiveKind kind, uint8_t *meter);
