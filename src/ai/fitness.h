// Lane sense: how well a tactics move suits the moment.
#pragma once

#include "core/duel/duel.h"
#include "core/duel/view.h"

// 0 for a senseless move, about 10 for an ordinary one, and more for one that is called for.
int fitness_of(const DuelRules *rules, const View *view, Move move);
