// The slots that a champion's kit fills. A spell has a cooldown; a skill is one cast.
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

// One bit for each skill, one for a second basic attack, and one for a shadow's copy of Q1.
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
    CAST_RECASTS = CAST_Q2 | CAST_W2 | CAST_E2,
    SKILL_SETS = CAST_SECOND_AA << 1, // those that can be chosen
    CAST_ECHO = SKILL_SETS,
    CAST_BITS = SKILL_COUNT + 2,
};

static inline SkillSet skill_bit(Skill skill) { return 1U << skill; }

// Removes and returns the place of the lowest bit of a set that is not empty.
static inline int bits_pop(unsigned *bits) {
    int place = __builtin_ctz(*bits);
    *bits &= *bits - 1;
    return place;
}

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
