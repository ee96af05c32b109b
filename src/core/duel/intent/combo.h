// Combos: which skills an intent may carry, and which it carries when none are named.
#pragma once

#include "core/duel/damage.h"

Form combo_form(const IntentRules *rules, Move move);

// The most damaging combo or counter without ignite, with W1 for a defender who has it ready.
SkillSet combo_usual(const DuelRules *rules, const Duel *duel, Side side, Move move);

// The part of it that is cast even when nothing lands.
SkillSet combo_usual_guard(const DuelRules *rules, const Champion *self, Move move);

// The skills that an action means to cast: its own, or else the usual ones.
SkillSet combo_of(const DuelRules *rules, const Duel *duel, Side side, const Action *action);

// Checks an action's own skills. Its move is already known to be legal.
Refusal combo_check(const DuelRules *rules, const Champion *champion, const Action *action);
