// The effects that abilities are made of, apart from those that only add to a blow (damage.c).
#pragma once

#include "core/duel/damage.h"

// Plays one phase of both sides' skills: those that were cast, or after that those that landed.
void effects_play(const TurnContext *context, Phase phase, const SkillSet skills[SIDE_COUNT]);

// Plays the effects of both sides' riders, phase by phase.
void effects_ride(const TurnContext *context, const TechniqueSet riders[SIDE_COUNT]);

// Plays all the phases that follow a blow.
void effects_follow(const TurnContext *context, const SkillSet landed[SIDE_COUNT]);

// One turn of the side's burn, bleed and mark. Returns their damage.
int effects_linger(const TurnContext *context, Side side);

// Springs the trap that the side's enemy has laid. The mode takes it away.
void effects_spring_trap(const TurnContext *context, Side side);

// All that a champion's burn, bleed and mark will still cost it, if nothing adds to them.
static inline int effects_damage_due(const Champion *champion) {
    return champion->burn * champion->burn_damage +
           champion->bleed_turns * champion->bleed * champion->bleed_damage +
           (champion->mark_turns > 0) * champion->mark_damage;
}
