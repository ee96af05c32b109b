// Actions as JSON.
#pragma once

#include "content/duel_names.h"
#include "content/modes/mode_json.h"

static inline Action action_read(Node node, Mode mode, const DuelRules *rules) {
    return mode_json(mode)->read_action(node, rules);
}

// JSON null for NO_MOVE.
static inline json_t *action_to_json(const Action *action, Mode mode, const DuelRules *rules) {
    return action->move == NO_MOVE ? json_null() : mode_json(mode)->write_action(action, rules);
}
