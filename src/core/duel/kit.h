// A champion's kit in one mode, as loaded from data/champions/. A share is in hundredths of a
// percent.
#pragma once

#include "core/duel/budget.h"
#include "core/duel/state.h"
#include "core/id.h"

enum { MAX_KITS = 16, MAX_RANK = 5, MAX_COST = 500, WHOLE_SHARE = PERCENT * PERCENT };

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
    EFFECT_HEAL,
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
    int16_t share[MAX_RANK];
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

    // Derived by its mode.
    MoveSet absent;                           // the moves that need an empty slot
    MoveSet needing_spells[1 << SPELL_COUNT]; // the moves that need any of a set of spells
    Budget moves;
} Kit;

void kit_prepare(Kit *kit);

// Enters what each of a mode's moves needs: a spell, or SPELL_COUNT for none, and energy.
void kit_prepare_moves(Kit *kit, const Spell *spells, const int *costs, int count);

static inline int kit_cost(const Kit *kit, SkillSet skills) { return kit->cost[skills % CAST_AA]; }

// The share of a skill's effect at a level, or before it is learned at its first rank.
static inline int kit_share(const Kit *kit, int level, Skill skill, EffectKind kind) {
    return kit->ability[skill].effect[kind].share[max_int(kit->level[level].rank[skill] - 1, 0)];
}

// The first level at which a spell can be cast.
int kit_unlock_level(const Kit *kit, Spell spell);
