// Combos: which skills an intent may carry, and which it carries when none are named.
#pragma once

#include "core/duel/damage.h"

// Works out each move's form, and ranks each champion's combos.
void combo_prepare(DuelRules *rules);

// The most skills in a combo of this size.
int combo_limit(const IntentRules *rules, ComboSize size);

// The skills with basic attacks in the room that is left.
SkillSet combo_filled(SkillSet skills, int limit);

// The most damaging combo or counter without ignite, with W1 for a defender who has it ready.
SkillSet combo_usual(const DuelRules *rules, const Champion *self, Move move);

// The skills that an action means to cast: its own, or else the usual ones.
SkillSet combo_of(const DuelRules *rules, const Champion *self, const Action *action);

// The skills with a shadow's copy of Q1, if there is a shadow or they raise one.
SkillSet combo_echoed(const Kit *kit, const Champion *self, SkillSet skills);

// Checks an action's own skills. Its move is already known to be legal.
Refusal combo_check(const DuelRules *rules, const Champion *champion, const Action *action);
