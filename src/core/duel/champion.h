// A champion's own upkeep: level, energy, cooldowns, healing and CS.
#pragma once

#include "core/duel/refusal.h"
#include "core/duel/rules.h"

// What every step of a turn needs.
typedef struct {
    const DuelRules *rules;
    const Pace *pace;
    Duel *duel;
    Turn *turn; // NULL when nobody listens
} TurnContext;

Champion champion_new(const DuelRules *rules, const Passives *passives);

// Takes on a new level and new passives, and gains the HP and energy that they add.
void champion_grow(const DuelRules *rules, Champion *champion, int level, Passives passives);

static inline const Level *champion_level(const DuelRules *rules, const Champion *champion) {
    return &rules->level[champion->level];
}

static inline bool champion_knows(const DuelRules *rules, const Champion *champion, Spell spell) {
    return (champion_level(rules, champion)->learned >> spell & 1) != 0;
}

// The spells that are learned and off cooldown, whatever they cost: one bit each.
static inline unsigned champion_spells(const DuelRules *rules, const Champion *champion) {
    return champion_level(rules, champion)->learned &
           ~bytes_to_bits(bytes_nonzero(bytes_load(champion->cooldown)));
}

static inline bool champion_has(const DuelRules *rules, const Champion *champion, Spell spell) {
    return (champion_spells(rules, champion) >> spell & 1) != 0;
}

// Why the champion does not have a spell.
static inline Refusal champion_lacks(const DuelRules *rules, const Champion *champion,
                                     Spell spell) {
    return (Refusal){champion_knows(rules, champion, spell) ? REFUSAL_COOLDOWN
                                                            : REFUSAL_NOT_LEARNED,
                     spell, champion->cooldown[spell]};
}

// Negative, zero or positive as a's HP% is below, at or above b's plus a margin of points.
int champion_compare_hp(const Champion *a, const Champion *b, int margin);

// Counts down cooldowns and timed effects, as a turn begins.
void champion_tick(Champion *champion);

// Loses energy, as far as there is any. Returns how much.
int champion_spend(Champion *champion, int energy);

// Pays for skills, starts their cooldowns, and raises the shield and lifesteal among them.
void champion_cast(const TurnContext *step, Side side, SkillSet skills);

void champion_heal(const TurnContext *step, Side side, int amount);
void champion_earn_cs(const TurnContext *step, Side side, int cs);
void champion_regenerate(const Pace *pace, Champion *champion);
