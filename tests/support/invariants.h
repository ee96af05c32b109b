// What must hold on every turn of every mode, under any rules.
#pragma once

#include "core/duel/duel.h"

// The first invariant that a turn broke, or NULL.
const char *invariants_broken(const DuelRules *rules, const Duel *before, const Duel *after);

// The same duel from the other end of the lane.
Duel duel_mirrored(const Duel *duel);
