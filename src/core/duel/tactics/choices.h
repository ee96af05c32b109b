// What may be chosen in tactics mode.
#pragma once

#include "core/duel/mode.h"

MoveSet tactics_legal(const DuelRules *rules, const Duel *duel, Side side);
Refusal tactics_check(const DuelRules *rules, const Duel *duel, Side side, const Action *action);
int tactics_options(const DuelRules *rules, const Duel *duel, Side side, Action out[MAX_OPTIONS]);
