// What a mode must provide. Everything outside the core reaches it through duel.h.
#pragma once

#include "core/duel/champion.h"

enum { MAX_OPTIONS = 64 };

typedef struct {
    void (*start)(const DuelRules *rules, Duel *duel);
    MoveSet (*legal)(const DuelRules *rules, const Duel *duel, Side side);
    Refusal (*check)(const DuelRules *rules, const Duel *duel, Side side, const Action *action);
    void (*resolve)(const Step *step, const Action actions[SIDE_COUNT]);
    Main (*main_of)(const DuelRules *rules, Move move);
    int (*options)(const DuelRules *rules, const Duel *duel, Side side, Action out[MAX_OPTIONS]);
    int (*threat)(const DuelRules *rules, const Duel *duel, Side side);
    int (*cost)(const DuelRules *rules, const Duel *duel, Side side, const Action *action);
} ModeRules;

extern const ModeRules INTENT_RULES, TACTICS_RULES;
