// Every number of the duel, as loaded from data/. A share is in hundredths of a percent of HP.
#pragma once

#include "core/duel/intent/rules.h"
#include "core/duel/tactics/rules.h"

enum {
    MAX_RANK = 5,
    MAX_COST = 500,
    MAX_TOTAL_COST = 2 * MAX_COST,
    WHOLE_SHARE = PERCENT * PERCENT
};

// The numbers that each mode sets for itself.
typedef struct {
    int cs_target, turn_limit, cs_per_level;
    int energy_regen;
    int shield_turns, lifesteal_turns;
    int cooldown[SPELL_COUNT];

    // Derived, so that a turn looks up what it would otherwise work out.
    Bytes cooldowns_started[CAST_AA];         // by the skills cast
    MoveSet needing_spells[1 << SPELL_COUNT]; // the moves that need any of a set of spells
    MoveSet too_dear[MAX_TOTAL_COST + 1];     // the moves that cost more than so much energy
} Pace;

// A champion at one level, before items and passives.
typedef struct {
    int hp;
    int power[SKILL_COUNT]; // a share: damage, W1's shield or W2's lifesteal; 0 if not learned
    unsigned learned;       // one bit for each spell
} Level;

typedef struct {
    int base_hp, hp_per_level, start_level, energy;
    int skill_order[MAX_LEVEL];       // the spell that gains a rank at each level
    int power[SKILL_COUNT][MAX_RANK]; // by rank
    int cost[SKILL_COUNT];
    int execute_percent; // Q2's bonus against a target that has lost all of its HP
    int burn_ticks, burn_healing_cut;
    int critical_percent, cs_per_heal, heal_scale;
    Pace pace[MODE_COUNT];
    IntentRules intent;
    TacticsRules tactics;

    // Derived by duel_rules_prepare.
    Level level[MAX_LEVEL + 1];
    int16_t combo_cost[SKILL_SETS];
} DuelRules;

// Fills in the derived tables, once the rest is loaded.
void duel_rules_prepare(DuelRules *rules);

// The first level at which a spell can be cast.
int duel_rules_unlock_level(const DuelRules *rules, Spell spell);
