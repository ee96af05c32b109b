// An ability, and the effects that it is made of. A share is in hundredths of a percent.
#pragma once

#include "core/maths.h"

#include <stdbool.h>

enum { MAX_RANK = 5, MAX_COST = 500, WHOLE_SHARE = PERCENT * PERCENT };

static inline int share_of(int value, int share) {
    return (int)divide_rounded((int64_t)value * share, WHOLE_SHARE);
}

// An ability's way of hitting.
typedef enum {
    DELIVERY_NONE, // the slot is empty
    DELIVERY_SKILLSHOT,
    DELIVERY_TARGETED,
    DELIVERY_AREA,
    DELIVERY_SELF,
    DELIVERY_COUNT
} Delivery;

// In the order in which they happen. effect.c says what each does.
typedef enum {
    EFFECT_SHIELD,
    EFFECT_LIFESTEAL,
    EFFECT_CLEANSE,
    EFFECT_HEAL,
    EFFECT_ENERGY,
    EFFECT_REFRESH,
    EFFECT_CS,
    EFFECT_TRAP,
    EFFECT_SHADOW,
    EFFECT_HOP,
    EFFECT_SWAP,
    EFFECT_DAMAGE,
    EFFECT_MAGIC,
    EFFECT_EXECUTE,
    EFFECT_RUPTURE,
    EFFECT_SLOW,
    EFFECT_BURN,
    EFFECT_BLEED,
    EFFECT_MARK,
    EFFECT_SAP,
    EFFECT_JAM,
    EFFECT_DASH,
    EFFECT_PUSH,
    EFFECT_PULL,
    EFFECT_COUNT
} EffectKind;

// Only the first happens when the ability misses. Both sides finish each before the next begins.
typedef enum { PHASE_CAST, PHASE_BLOW, PHASE_HIT, PHASE_CHASE, PHASE_SHOVE, PHASE_COUNT } Phase;

static inline Phase effect_phase(EffectKind kind) {
    return kind < EFFECT_DAMAGE ? PHASE_CAST
           : kind < EFFECT_SLOW ? PHASE_BLOW
           : kind < EFFECT_DASH ? PHASE_HIT
           : kind < EFFECT_PUSH ? PHASE_CHASE
                                : PHASE_SHOVE;
}

typedef struct {
    int16_t share[MAX_RANK]; // of one that counts energy, turns or CS: a hundred times the count
    uint8_t turns;
} Effect;

typedef struct {
    Delivery delivery;
    int cost, range;
    int cooldown;     // 0 for a recast, which has its opener's
    unsigned effects; // one bit for each kind
    Effect effect[EFFECT_COUNT];
} Ability;

static inline bool ability_has(const Ability *ability, EffectKind kind) {
    return (ability->effects >> kind & 1) != 0;
}
