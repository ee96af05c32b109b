// The intent table and the subs that bend it.
#pragma once

#include "core/duel/intent/rules.h"

Exchange exchange_of(const IntentRules *rules, Move a, Move b);

// The same outcome with the sides swapped.
Outcome outcome_mirrored(Outcome outcome);
