// All that the opponents need to know of a mode, beyond its rules.
#pragma once

#include "core/duel/duel.h"

typedef struct {
    // Writes the value network's features that only this mode has. Returns their end.
    float *(*add_features)(const DuelRules *rules, const Duel *duel, Side side, float *next);

    // Whether playing one after the other is repeating oneself.
    bool (*is_same)(Move a, Move b);

    // Counts once each action that a match has used, in whatever form. May be NULL.
    void (*count_actions)(MoveSet used, int64_t *matches_using);

    MoveSet last_hits; // the moves that are legal only when one is due
} ModeThinking;

extern const ModeThinking INTENT_THINKING, TACTICS_THINKING;

static inline const ModeThinking *mode_thinking(Mode mode) {
    return mode == MODE_INTENT ? &INTENT_THINKING : &TACTICS_THINKING;
}
