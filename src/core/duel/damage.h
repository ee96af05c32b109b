// Damage: working a blow out, landing it, and the burn that ignite leaves.
#pragma once

#include "core/duel/champion.h"

// What one skill deals, in millionths of the target's base HP.
int damage_weight(const DuelRules *rules, const Champion *attacker, const Champion *target,
                  Skill skill);

// What skills would deal at this percent, before shields, if no meter fired.
int damage_preview(const DuelRules *rules, const Champion *attacker, const Champion *target,
                   SkillSet skills, int percent);

// Works out a side's blow and charges the meters, but changes no HP, so that both sides' blows
// come from the same state.
int damage_work_out(const TurnContext *step, Side side, SkillSet skills, int percent);

// Lands a blow on the side's enemy, with the ignite among its skills.
void damage_land(const TurnContext *step, Side side, SkillSet skills, int damage);

// Heals a side that has lifesteal for the damage that it dealt.
void damage_steal_life(const TurnContext *step, Side side, int damage);

// Takes damage on the shield, then on HP, which is noted as an event of this kind.
void damage_take(const TurnContext *step, Side side, int damage, EventKind kind);

// One tick of a burn, if the side has one. Returns its damage.
int damage_burn(const TurnContext *step, Side side);

// A share of the target's base HP, less its defence.
int damage_of_share(const DuelRules *rules, const Champion *target, int share);
