// All that reading the rule files needs to know of a mode.
#pragma once

#include "content/document.h"
#include "core/duel/rules.h"

enum { MAX_TURNS = 250, MAX_HP = 10000 };

typedef struct {
    // From the mode's own file, but for the pace that every mode has.
    void (*read_rules)(Node root, DuelRules *rules);

    // What a champion's file holds beside its abilities. May be NULL.
    void (*complete_kit)(Node root, Kit *kit);

    // How a style leans among the moves of one main.
    void (*read_likings)(Node style, float likings[MAX_MOVES]);

    // Adds the further mains for which a style may play each move. May be NULL.
    void (*read_also_serves)(Node levels, uint8_t mains[MAX_MOVES]);
} ModeData;

extern const ModeData INTENT_DATA, TACTICS_DATA;

static inline const ModeData *mode_data(Mode mode) {
    return mode == MODE_INTENT ? &INTENT_DATA : &TACTICS_DATA;
}
