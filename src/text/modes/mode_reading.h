// All that reading a sentence needs to know of its mode.
#pragma once

#include "text/parse/literal.h"

struct Proposal;

typedef struct {
    // Adds the moves that the grammar's orders name.
    void (*read_orders)(const DuelRules *rules, const View *view, const GArray *orders,
                        Literal *literal);

    // The move as the judge knows it, and one bit for each of that move's parts.
    Move (*judged_as)(Move move);
    uint64_t (*parts_of)(Move move);

    // Adds the actions that a judged move stands for. Returns whether they are all that was said.
    bool (*propose)(struct Proposal *proposal, Move move);
} ModeReading;

extern const ModeReading INTENT_READING, TACTICS_READING;

static inline const ModeReading *mode_reading(Mode mode) {
    return mode == MODE_INTENT ? &INTENT_READING : &TACTICS_READING;
}
