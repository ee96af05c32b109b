// The intent table and the subs that bend it.
#pragma once

#include "core/duel/intent/rules.h"

Exchange exchange_of(const IntentRules *rules, Move a, Move b);

// Whether the move deals damage against any answer.
bool exchange_can_land(const IntentRules *rules, Move move);

// The same outcome with the sides swapped.
Outcome outcome_mirrored(Outcome outcome);
