// A guess at the truth behind a view.
#pragma once

#include "core/duel/rules.h"
#include "core/duel/view.h"

// The likeliest duel that fits the view: an unseen enemy has rested, and gone home if it was hurt.
Duel belief_of(const DuelRules *rules, const View *view);
