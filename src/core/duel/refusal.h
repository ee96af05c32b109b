// Why an action may not be chosen.
#pragma once

#include "core/duel/action.h"

typedef enum {
    REFUSAL_NONE,
    REFUSAL_OVER,
    REFUSAL_NOT_LEARNED,
    REFUSAL_COOLDOWN,
    REFUSAL_ENERGY,
    REFUSAL_NO_OPENER,
    REFUSAL_SECOND_SPELL,
    REFUSAL_FAR_STANCE,
    REFUSAL_SLOWED,
    REFUSAL_COMBO_LENGTH,
    REFUSAL_REPEATED_SKILL,
    REFUSAL_POKE_REACH,
    REFUSAL_AWAY,
    REFUSAL_NOT_AWAY,
    REFUSAL_NO_TARGET,
    REFUSAL_RANGE,
    REFUSAL_NO_LAST_HIT,
    REFUSAL_NO_MINIONS,
    REFUSAL_FAR_FROM_WAVE,
    REFUSAL_IN_BUSH,
    REFUSAL_NOT_IN_BUSH,
    REFUSAL_FAR_FROM_BUSH,
    REFUSAL_BUSH_LOCKED,
    REFUSAL_LANE_END,
    REFUSAL_FAR_FROM_TOWER,
    REFUSAL_NO_RECALLS,
    REFUSAL_NO_POTIONS,
    REFUSAL_GOLD,
    REFUSAL_OWNED,
    REFUSAL_NO_SKILL,
    REFUSAL_HELD_OFF,
    REFUSAL_HOOKED,
    REFUSAL_NEEDS_SPOT,
    REFUSAL_TAKES_NO_SPOT,
    REFUSAL_COUNT
} RefusalKind;

typedef struct {
    RefusalKind kind;
    Spell spell; // where one is at fault
    int amount;  // what is needed, or allowed: turns, energy, gold, cells or skills
} Refusal;

// A mode states each condition once, to a gate. The gate yields the set of legal moves, and the
// first reason that closed the move it was asked about.
typedef struct {
    MoveSet open, asked;
    Refusal refusal;
} Gate;

static inline void gate_require(Gate *gate, bool holds, MoveSet moves, Refusal otherwise) {
    MoveSet closed = moves & ((MoveSet)holds - 1); // a mask, since a branch here is unpredictable
    if (closed & gate->open & gate->asked)
        gate->refusal = otherwise;
    gate->open &= ~closed;
}

static inline Move gate_question(const Gate *gate) {
    return (Move)(gate->asked ? __builtin_ctzll(gate->asked) : 0);
}

static inline Refusal refusal_of(RefusalKind kind, int amount) {
    return (Refusal){.kind = kind, .amount = amount};
}
