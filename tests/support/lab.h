// A duel between two plain champions with round numbers, whatever the real ones are tuned to. Each
// has 1000 HP and 200 energy, and regains none. Q1 and E1 deal 100 and AA 50; W1 does nothing.
#pragma once

#include "support/fixture.h"

typedef struct {
    DuelRules *rules;
    Duel duel;
    Turn turn;
} Lab;

// The edits are to side a's champion's file, with ' for ". In a lane they stand in cells 1 and 3.
Lab lab_open(Mode mode, const char *edits);

// Why those edits are refused. Free it.
char *lab_fault(const char *edits);

static inline void lab_clear(Lab *lab) { g_free(lab->rules); }
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lab, lab_clear)

// Both actions must be legal.
void lab_play(Lab *lab, const char *a, const char *b);

const char *lab_refusal(const Lab *lab, Side side, const char *words);
