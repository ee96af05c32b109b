// All that a duel's JSON needs to know of its mode. Each adds to, or reads from, what both share.
#pragma once

#include "ai/arena.h"
#include "content/document.h"

typedef struct {
    json_t *(*write_action)(const Action *action, const DuelRules *rules);
    Action (*read_action)(Node node, const DuelRules *rules);

    void (*write_champion)(json_t *json, const Champion *champion, const DuelRules *rules);
    void (*read_champion)(Node node, const DuelRules *rules, Champion *champion);

    void (*write_turn)(json_t *json, const Turn *turn);
    void (*read_turn)(Node node, Turn *turn);

    // What was played in a simulation.
    void (*write_use)(json_t *report, const Tally *tally);

    // The rest may be NULL.
    void (*read_use)(Node report, Tally *tally); // what does not follow from the moves' counts
    void (*write_lane)(json_t *state, const Lane *lane);
    void (*read_lane)(Node state, Lane *lane);
    void (*write_foresight)(json_t *json, const DuelRules *rules, const View *view);
} ModeJson;

extern const ModeJson INTENT_JSON, TACTICS_JSON;

static inline const ModeJson *mode_json(Mode mode) {
    return mode == MODE_INTENT ? &INTENT_JSON : &TACTICS_JSON;
}
