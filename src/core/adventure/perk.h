// Perks: what relics, a fork's outcome and a world do to a hero. Unlike passives they may be
// negative, and they stay out of duels. They come before passives, whose formulas they leave alone.
#pragma once

#include "core/maths.h"

typedef enum {
    PERK_PHYSICAL,
    PERK_MAGIC,
    PERK_HP,
    PERK_DEFENCE,
    PERK_HASTE,    // attacks in a given time
    PERK_STRIDE,   // speed on the road
    PERK_THORNS,   // the share of damage taken that is dealt back
    PERK_LEECH,    // the share of damage dealt that heals
    PERK_FINISHER, // damage to a monster below half its HP
    PERK_FURY,     // damage while the hero is below half its HP
    PERK_GREED,    // what loot sells for
    PERK_STUDY,    // a monster's reward of experience
    PERK_LUCK,     // the chance of a relic
    PERK_BREW,     // a potion's heal
    PERK_COUNT
} PerkKind;

enum { PERK_LEAST = -75, PERK_MOST = 200 };

typedef struct {
    int percent[PERK_COUNT];
} Perks;

static inline void perks_add(Perks *total, const Perks *more) {
    for (PerkKind kind = 0; kind < PERK_COUNT; kind++)
        total->percent[kind] =
            clamp_int(total->percent[kind] + more->percent[kind], PERK_LEAST, PERK_MOST);
}

static inline int perk_scale(const Perks *perks, PerkKind kind, int value) {
    return percent_of(value, PERCENT + perks->percent[kind]);
}

static inline int perk_share(const Perks *perks, PerkKind kind, int value) {
    return perks->percent[kind] > 0 ? percent_of(value, perks->percent[kind]) : 0;
}

// How long something takes at a perk's speed.
static inline int perk_hurry(const Perks *perks, PerkKind kind, int ticks) {
    return max_int((int)divide_rounded((int64_t)ticks * PERCENT, PERCENT + perks->percent[kind]),
                   1);
}
