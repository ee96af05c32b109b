// What may be chosen in intent mode.
#pragma once

#include "core/duel/mode.h"

MoveSet intent_legal(const DuelRules *rules, const Duel *duel, Side side);
Refusal intent_check(const DuelRules *rules, const Duel *duel, Side side, const Action *action);
int intent_options(const DuelRules *rules, const Duel *duel, Side side, Action out[MAX_OPTIONS]);
