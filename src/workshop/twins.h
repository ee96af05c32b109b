// The same random duels under two sets of rules, to see whether their difference matters.
#pragma once

#include "core/duel/rules.h"

// The percent of duels, with this kit at side a, in which either side's HP, energy, CS, place or
// choices came to differ. It plays on for long while it has found none.
double twins_differ(const DuelRules *with, const DuelRules *without, Mode mode, int kit);
