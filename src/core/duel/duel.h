// The duel, whatever its mode: start one, ask what is legal, advance it by both choices.
#pragma once

#include "core/duel/mode.h"

ModeTraits duel_traits(Mode mode);

// Fills in the derived tables, which must be zero, once the rest is loaded.
void duel_rules_prepare(DuelRules *rules);

// `entrants` is NULL for a standard duel between two of the default champion.
Duel duel_new(const DuelRules *rules, Mode mode, const Entrant entrants[SIDE_COUNT]);

// Never empty until the duel is over, and never depends on what the side cannot see.
MoveSet duel_legal(const DuelRules *rules, const Duel *duel, Side side);

Refusal duel_check(const DuelRules *rules, const Duel *duel, Side side, const Action *action);

// Plays one turn. Both actions must have passed duel_check. `turn` may be NULL.
Casts duel_advance(const DuelRules *rules, Duel *duel, const Action actions[SIDE_COUNT],
                   Turn *turn);

// The legal actions that are worth weighing: no pointless ones, and some with other combos.
int duel_options(const DuelRules *rules, const Duel *duel, Side side, Action out[MAX_OPTIONS]);

// The skills that an action casts if all goes well, with a shadow's copy where that is certain.
SkillSet duel_skills(const DuelRules *rules, const Duel *duel, Side side, const Action *action);

// The action with the combo that it would cast, in a mode that has combos.
Action duel_spelled_out(const DuelRules *rules, const Duel *duel, Side side, Action action);

// The moves that only a read could tell from this one, such as left from right. It is among them.
MoveSet duel_moves_alike(const DuelRules *rules, const Duel *duel, Side side, Move move);

// The damage of the side's best combo, if all of it landed.
int duel_threat(const DuelRules *rules, const Duel *duel, Side side);

// The most energy that an action can cost.
int duel_cost(const DuelRules *rules, const Duel *duel, Side side, const Action *action);

Main duel_main_of(const DuelRules *rules, Mode mode, Move move);

// What a turn of doing nothing does to one champion.
void duel_rest(const DuelRules *rules, Duel *duel, Side side);

// Settles who sees whom, in a duel that was set up by hand.
void duel_look_around(Duel *duel);

// Ends the duel because the others resigned, ran out of time or broke the protocol.
void duel_forfeit(Duel *duel, Side winner);
