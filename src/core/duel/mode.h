// What a mode must provide. duel.h is the way to them.
#pragma once

#include "core/duel/champion.h"

enum { MAX_OPTIONS = 54 };

typedef struct {
    int move_count;
    Move idle;       // is always legal, and costs nothing
    Spell spells;    // it has those before this one
    bool has_combos; // an action may name its skills
} ModeTraits;

// Each mode has these functions, under its own name. They are as their namesakes in duel.h.
#define DECLARE_MODE(name)                                                                         \
    void name##_prepare(DuelRules *rules);                                                         \
    void name##_start(const DuelRules *rules, Duel *duel);                                         \
    MoveSet name##_legal(const DuelRules *rules, const Duel *duel, Side side);                     \
    Refusal name##_check(const DuelRules *rules, const Duel *duel, Side side,                      \
                         const Action *action);                                                    \
    int name##_options(const DuelRules *rules, const Duel *duel, Side side,                        \
                       Action out[MAX_OPTIONS]);                                                   \
    MoveSet name##_moves_alike(const DuelRules *rules, const Duel *duel, Side side, Move move);    \
    Casts name##_resolve(const TurnContext *context, const Action actions[SIDE_COUNT]);            \
    Main name##_main_of(const DuelRules *rules, Move move);                                        \
    ModeTraits name##_traits(void);                                                                \
    SkillSet name##_skills_of(const DuelRules *rules, const Duel *duel, Side side,                 \
                              const Action *action);                                               \
    int name##_threat(const DuelRules *rules, const Duel *duel, Side side);                        \
    int name##_cost(const DuelRules *rules, const Duel *duel, Side side, const Action *action)

DECLARE_MODE(intent);
DECLARE_MODE(tactics);

// Direct calls, where a table of functions would stop a caller from inlining a whole match.
#define IN_MODE(mode, call) ((mode) == MODE_INTENT ? intent_##call : tactics_##call)
