// A duel's state as JSON.
#pragma once

#include "content/action_json.h"

json_t *state_to_json(const Duel *duel, const DuelRules *rules);

// The same without the fields that are zero, for saving.
json_t *state_to_brief_json(const Duel *duel, const DuelRules *rules);

// Reads either form, checking every field.
Duel state_read(Node node, const DuelRules *rules);

// Overrides any fields of a new duel. A side's champion and level apply first.
void state_set_up(Node setup, const DuelRules *rules, Duel *duel);
