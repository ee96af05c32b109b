// Damage: working a blow out, and landing it.
#pragma once

#include "core/duel/champion.h"

// What skills deal, in millionths of the target's standard HP.
int64_t damage_weight(const DuelRules *rules, const Champion *attacker, const Champion *target,
                      SkillSet skills);

// What skills would deal at once at this percent, before shields, if no meter fired.
int damage_preview(const DuelRules *rules, const Champion *attacker, const Champion *target,
                   SkillSet skills, int percent);

// Works out a side's blow and charges the meters, but changes no HP, so that both sides' blows
// come from the same state.
int damage_work_out(const TurnContext *context, Side side, SkillSet skills, int percent);

// Lands a blow on the side's enemy.
void damage_land(const TurnContext *context, Side side, int damage);

// Heals a side that has lifesteal for the damage that it dealt.
void damage_steal_life(const TurnContext *context, Side side, int damage);

// Takes damage on the shield, then on HP, which is noted as an event of this kind.
void damage_take(const TurnContext *context, Side side, int damage, EventKind kind);

// A share of the target's standard HP, less its defence.
int damage_of_share(const DuelRules *rules, const Champion *target, int share);

// The same with the attacker's bonus to magic, which burns, bleeds and traps have.
int damage_of_magic(const DuelRules *rules, const Champion *attacker, const Champion *target,
                    int share);
