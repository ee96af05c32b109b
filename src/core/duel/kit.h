// A champion's kit in one mode, as loaded from data/champions/.
#pragma once

#include "core/duel/budget.h"
#include "core/duel/state.h"
#include "core/duel/technique.h"

enum { MAX_KITS = 16, MAX_HP_PERCENT = 200 };

// The shares of a skill's blow.
typedef struct {
    int16_t physical, magic, execute, rupture;
} Blow;

// A kit at one level.
typedef struct {
    Blow blow[CAST_BITS];
    uint8_t rank[SKILL_COUNT]; // 0 if not learned
    uint8_t learned;           // one bit for each spell
} Level;

typedef struct {
    Id id;
    int hp_percent;             // of the standard HP for its level
    int skill_order[MAX_LEVEL]; // the spell that gains a rank at each level
    Ability ability[SKILL_COUNT];

    // Derived by kit_prepare, so that a turn looks up what it would otherwise work out.
    Level level[MAX_LEVEL + 1];
    SkillSet skills, attacks; // those that it has, and those of them that are not cast on itself
    SkillSet with[EFFECT_COUNT], in_phase[PHASE_COUNT];
    unsigned phase_effects[PHASE_COUNT];
    int16_t cost[CAST_AA];            // by the skills cast
    Bytes cooldowns_started[CAST_AA]; // likewise

    // Only intent mode has these. Those that change a skill are already part of it.
    TechniqueSet riders;
    int technique_count;
    Technique techniques[MAX_TECHNIQUES];
} Kit;

// What an effect lacks, if it could never happen in a slot.
typedef enum {
    NEEDS_NOTHING,
    NEEDS_TARGET,
    NEEDS_OWN_W1,
    NEEDS_SHADOW,
    NEEDS_BLOW,
    NEEDS_COUNT
} Need;

Need kit_need(const Kit *kit, Skill skill, EffectKind kind);

// Whether all of a technique would be new to the kit, and could happen.
bool kit_suits(const Kit *kit, const Technique *technique);

// Takes on one that suits it. The derived tables are then out of date.
void kit_learn(Kit *kit, const Technique *technique);

void kit_prepare(Kit *kit);

static inline int kit_cost(const Kit *kit, SkillSet skills) { return kit->cost[skills % CAST_AA]; }

// The share of a skill's effect at a level, or before it is learned at its first rank.
static inline int kit_share(const Kit *kit, int level, Skill skill, EffectKind kind) {
    return kit->ability[skill].effect[kind].share[max_int(kit->level[level].rank[skill] - 1, 0)];
}

// The first level at which a spell can be cast.
int kit_unlock_level(const Kit *kit, Spell spell);
