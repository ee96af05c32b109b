// A champion's own upkeep: level, energy, cooldowns, healing and CS.
#pragma once

#include "core/duel/refusal.h"
#include "core/duel/rules.h"

// What every step of a turn needs.
typedef struct {
    const DuelRules *rules;
    const Pace *pace;
    const Kit *kit[SIDE_COUNT];
    Duel *duel;
    Turn *turn; // NULL when nobody listens
} TurnContext;

// Who enters a duel.
typedef struct {
    int kit;
    Passives passives;
} Entrant;

Champion champion_new(const DuelRules *rules, Mode mode, const Entrant *entrant);

// Takes on a new level and new passives, and gains the HP and energy that they add.
void champion_grow(const DuelRules *rules, Champion *champion, int level, Passives passives);

static inline const Kit *champion_kit(const DuelRules *rules, const Champion *champion) {
    return &rules->kits[champion->mode][champion->kit];
}

static inline TurnContext turn_context(const DuelRules *rules, Duel *duel, Turn *turn) {
    return (TurnContext){.rules = rules,
                         .pace = &rules->pace[duel->mode],
                         .kit = {champion_kit(rules, &duel->champion[SIDE_A]),
                                 champion_kit(rules, &duel->champion[SIDE_B])},
                         .duel = duel,
                         .turn = turn};
}

static inline const Level *champion_level(const DuelRules *rules, const Champion *champion) {
    return &champion_kit(rules, champion)->level[champion->level];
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

// How many turns a spell waits after each cast.
static inline int champion_full_cooldown(const DuelRules *rules, const Champion *champion,
                                         Spell spell) {
    return spell == SPELL_FLASH
               ? rules->pace[champion->mode].flash_cooldown
               : champion_kit(rules, champion)->ability[spell_skill(spell)].cooldown;
}

// Negative, zero or positive as a's HP% is below, at or above b's plus a margin of points.
int champion_compare_hp(const Champion *a, const Champion *b, int margin);

// Counts cooldowns down, and ends what hindered this turn's choice.
void champion_begin_turn(Champion *champion);

// Pays energy, as far as there is any, and starts cooldowns.
void champion_pay(Champion *champion, int energy, Bytes cooldowns);

void champion_heal(const TurnContext *context, Side side, int amount);
void champion_earn_cs(const TurnContext *context, Side side, int cs);

// Regains energy, and counts timed effects down.
void champion_end_turn(const Pace *pace, Champion *champion);
