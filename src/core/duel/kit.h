// The kit that both champions carry. A spell has a cooldown; a skill is one cast.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { SPELL_Q, SPELL_W, SPELL_E, SPELL_R, SPELL_IGNITE, SPELL_FLASH, SPELL_COUNT } Spell;

enum { RANKED_SPELLS = SPELL_R + 1 };

typedef enum {
    SKILL_Q1,
    SKILL_Q2,
    SKILL_W1,
    SKILL_W2,
    SKILL_E1,
    SKILL_E2,
    SKILL_R,
    SKILL_IGNITE,
    SKILL_AA,
    SKILL_COUNT
} Skill;

// One bit for each skill, and one more for a second basic attack.
typedef unsigned SkillSet;

enum {
    CAST_Q1 = 1 << SKILL_Q1,
    CAST_Q2 = 1 << SKILL_Q2,
    CAST_W1 = 1 << SKILL_W1,
    CAST_W2 = 1 << SKILL_W2,
    CAST_E1 = 1 << SKILL_E1,
    CAST_E2 = 1 << SKILL_E2,
    CAST_R = 1 << SKILL_R,
    CAST_IGNITE = 1 << SKILL_IGNITE,
    CAST_AA = 1 << SKILL_AA,
    CAST_SECOND_AA = 1 << SKILL_COUNT,
    CAST_GUARDS = CAST_W1 | CAST_W2,
    CAST_RECASTS = CAST_Q2 | CAST_W2 | CAST_E2,
    SKILL_SETS = CAST_SECOND_AA << 1,
};

static inline SkillSet skill_bit(Skill skill) { return 1U << skill; }

static inline bool skill_is_recast(Skill skill) { return (skill_bit(skill) & CAST_RECASTS) != 0; }

// The cast that opens a recast: Q1 for Q2.
static inline Skill skill_opener(Skill recast) { return (Skill)(recast - 1); }

// SPELL_COUNT for the basic attack, which has no cooldown.
static inline Spell skill_spell(Skill skill) {
    static const uint8_t SPELLS[SKILL_COUNT] = {SPELL_Q, SPELL_Q, SPELL_W,      SPELL_W,    SPELL_E,
                                                SPELL_E, SPELL_R, SPELL_IGNITE, SPELL_COUNT};
    return (Spell)SPELLS[skill];
}

// The skill that starts a spell's cooldown. Flash is a move and has none.
static inline Skill spell_skill(Spell spell) {
    static const uint8_t SKILLS[] = {SKILL_Q1, SKILL_W1, SKILL_E1, SKILL_R, SKILL_IGNITE};
    return (Skill)SKILLS[spell];
}
