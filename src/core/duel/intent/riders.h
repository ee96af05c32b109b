// When a technique comes into play.
#pragma once

#include "core/duel/champion.h"

MoveSet intents_moves(Intents intents);

// Whether the turn and the state allow it, whatever is chosen.
bool trigger_is_due(const Trigger *trigger, const Duel *duel, Side side);

// Plays the riders that this turn has set off. The champions' last moves are still the old ones.
void riders_play(const TurnContext *context, const Action actions[SIDE_COUNT],
                 const Exchange *exchange, const SkillSet cast[SIDE_COUNT]);
