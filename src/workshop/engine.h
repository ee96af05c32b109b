// The engine protocol: one JSON request in, one JSON reply out. The caller is the referee.
#pragma once

#include "game/match.h"

enum { MAX_REQUEST_BYTES = 64 << 10 };

typedef struct {
    const Game *game;
    Language language;
    Match *match;     // NULL before the first "new"
    GArray *memories; // one for each turn, for "undo"
    Rng rng;
} Engine;

void engine_clear(Engine *engine);

// An error changes nothing.
json_t *engine_answer(Engine *engine, const char *line, size_t length);

// All that a side may know. `last_seen` is NULL before the first turn.
json_t *engine_view(const DuelRules *rules, const View *view, const Turn *last_seen);

// With its combo spelled out.
json_t *engine_action(const DuelRules *rules, const Duel *duel, Side side, Action action);

// The `new` request that sets up a duel in which nothing is hidden.
json_t *engine_request_for(const DuelRules *rules, const Duel *duel);

// Every legal move, with at least one combo for each.
json_t *engine_legal(const DuelRules *rules, const Duel *duel, Side side);
