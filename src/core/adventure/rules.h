// The adventure's content and numbers, as loaded from data/. Time is in ticks.
#pragma once

#include "core/hero/origin.h"

enum {
    TICKS_PER_SECOND = 10,
    TOP_LEVEL = 100,
    MAX_MONSTERS = 1024,
    MAX_ACTS = 32,
    MAX_TALENTS = 256,
    AVERAGE_STAT = 10,
};

// A number that grows with a level: base + linear * level + square * level^2 / 100.
typedef struct {
    int base, linear, square;
} Curve;

static inline int curve_at(Curve curve, int level) {
    return curve.base + curve.linear * level + curve.square * level * level / PERCENT;
}

typedef enum {
    BUILD_PLAIN,
    BUILD_BRUTE,
    BUILD_TANK,
    BUILD_SWIFT,
    BUILD_CASTER,
    BUILD_SLIPPERY,
    BUILD_COUNT
} BuildKind;

// How a kind of monster differs from the usual one of its level, in percent.
typedef struct {
    int hp, attack, interval, evasion, armour, piercing;
} Build;

typedef struct {
    Id id;
    int level, build, shape;
} Monster;

typedef enum { TALENT_PHYSICAL, TALENT_MAGIC, TALENT_HEAL, TALENT_KINDS } TalentKind;

// One of a hero's skills, as distinct from a duel's.
typedef struct {
    Id id;
    int level, kind, mp;
    int power;         // an attack: percent of a normal hit
    int flat, percent; // a heal
} Talent;

typedef struct {
    Origins origins[ORIGIN_KINDS];
    int monster_count, act_count, talent_count;
    Monster monsters[MAX_MONSTERS]; // by rising level
    Monster bosses[MAX_ACTS];
    Talent talents[MAX_TALENTS]; // by rising level
    Build builds[BUILD_COUNT];
    int boss_hp;

    Curve hero_hp, hero_mp, hero_attack, hero_defence, defence_for_half, kills_to_level;
    Curve monster_hp, monster_attack, monster_experience;
    Curve loot_value, gear_price, potion_price, potion_heal, potion_mp;
    int stat_percent, stats_per_level;
    int attack_ticks, travel_ticks, market_ticks, respawn_ticks;
    int evasion, critical, critical_percent, damage_spread, level_spread;
    int talent_chance, heal_below, potion_below, potions_carried;
    int victory_heal, victory_mp;
    int bag_size, caution_per_death, quest_size, quest_pay, duel_pay;

    int first_monster[TOP_LEVEL + 2]; // derived: the first that is at least of each level
} AdventureRules;

void adventure_rules_prepare(AdventureRules *rules);
