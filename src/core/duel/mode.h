// What a mode must provide. Everything outside the core reaches it through duel.h.
#pragma once

#include "core/duel/champion.h"

enum { MAX_OPTIONS = 64 };

// What a move needs of the kit, whatever the state.
typedef struct {
    Spell spell; // SPELL_COUNT for none
    int energy;
} Needs;

// Each mode has these functions, under its own name. They are as their namesakes in duel.h.
#define DECLARE_MODE(name)                                                                         \
    Needs name##_needs(const DuelRules *rules, Move move);                                         \
    void name##_start(const DuelRules *rules, Duel *duel);                                         \
    MoveSet name##_legal(const DuelRules *rules, const Duel *duel, Side side);                     \
    Refusal name##_check(const DuelRules *rules, const Duel *duel, Side side,                      \
                         const Action *action);                                                    \
    int name##_options(const DuelRules *rules, const Duel *duel, Side side,                        \
                       Action out[MAX_OPTIONS]);                                                   \
    void name##_resolve(const TurnContext *step, const Action actions[SIDE_COUNT]);                \
    Main name##_main_of(const DuelRules *rules, Move move);                                        \
    int name##_threat(const DuelRules *rules, const Duel *duel, Side side);                        \
    int name##_cost(const DuelRules *rules, const Duel *duel, Side side, const Action *action)

DECLARE_MODE(intent);
DECLARE_MODE(tactics);

// Direct calls, where a table of functions would stop a caller from inlining a whole match.
#define IN_MODE(mode, call) ((mode) == MODE_INTENT ? intent_##call : tactics_##call)

// Closes the moves whose spell the champion lacks. `spell` is the one that the asked move needs.
static inline void gate_require_spells(Gate *gate, const DuelRules *rules, Mode mode,
                                       const Champion *champion, Spell spell) {
    unsigned missing = ~champion_spells(rules, champion) & ((1U << SPELL_COUNT) - 1);
    gate_require(gate, false, rules->pace[mode].needing_spells[missing],
                 champion_lacks(rules, champion, spell));
}

static inline MoveSet moves_too_dear(const DuelRules *rules, Mode mode, int energy) {
    return rules->pace[mode].too_dear[clamp_int(energy, 0, MAX_TOTAL_COST)];
}
