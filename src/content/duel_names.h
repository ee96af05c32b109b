// The names of the duel's enums.
#pragma once

#include "content/document.h"
#include "core/duel/action.h"

extern const Names MODE_NAMES, SIDE_NAMES, MAIN_NAMES, SUB_NAMES, SKILL_NAMES, SPELL_NAMES,
    STANCE_NAMES, ENDING_NAMES, METER_NAMES, OUTCOME_NAMES, EVENT_NAMES, REFUSAL_NAMES, ACT_NAMES,
    SPOT_NAMES, DELIVERY_NAMES, EFFECT_NAMES, TABLE_NAMES, AIM_NAMES;

// The value at a key, which may be given for each mode as {"intent": ..., "tactics": ...}.
Node node_in_mode(Node object, const char *key, Mode mode);
