// Every number of the duel, as loaded from data/.
#pragma once

#include "core/duel/intent/rules.h"
#include "core/duel/tactics/rules.h"

enum { MAX_TURN_LIMIT = 1000, MAX_BLEED_STACKS = 20 };

// The numbers that each mode sets for itself.
typedef struct {
    int cs_target, turn_limit, cs_per_level;
    int energy_regen;
    int ignite_cooldown, flash_cooldown;
} Pace;

typedef struct {
    int base_hp, hp_per_level, start_level, energy;
    int burn_healing_cut, bleed_stacks;
    int critical_percent, cs_per_heal, heal_scale;
    Pace pace[MODE_COUNT];
    IntentRules intent;
    TacticsRules tactics;
    int kit_count;
    Kit kits[MODE_COUNT][MAX_KITS]; // the default champion comes first
} DuelRules;

// The HP of a level before kits, items and passives. Damage and shields are shares of it.
static inline int standard_hp(const DuelRules *rules, int level) {
    return rules->base_hp + rules->hp_per_level * (level - 1);
}
