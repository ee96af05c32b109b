// Actions as JSON.
#pragma once

#include "content/document.h"
#include "content/duel_names.h"
#include "core/duel/rules.h"

// The index of an item of the shop.
int item_read(Node id, const DuelRules *rules);

void combo_read(Node skills, Action *action);
json_t *combo_to_json(const Action *action);

Action action_read(Node node, Mode mode, const DuelRules *rules);

// JSON null for NO_MOVE.
json_t *action_to_json(const Action *action, Mode mode, const DuelRules *rules);
