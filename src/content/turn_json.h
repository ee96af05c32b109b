// A turn's report as JSON.
#pragma once

#include "content/action_json.h"

// Has `actions`, `events`, `damage` and `hit`, and in intent mode `cast`, `outcome` and `percent`.
json_t *turn_to_json(const Turn *turn, Mode mode, const DuelRules *rules);

Turn turn_read(Node node, Mode mode, const DuelRules *rules);
