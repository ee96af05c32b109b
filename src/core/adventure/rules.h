// The adventure's content and numbers, as loaded from data/. Time is in ticks.
#pragma once

#include "core/adventure/perk.h"
#include "core/hero/origin.h"

enum {
    TICKS_PER_SECOND = 10,
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
    TICKS_PER_DAY = 24 * 60 * TICKS_PER_MINUTE,
    TOP_LEVEL = 100,
    MAX_MONSTERS = 1024,
    MAX_ACTS = 32,
    MAX_TALENTS = 256,
    MAX_REGIONS = 16,
    MAX_RELICS = 128,
    MAX_FORKS = 64,
    MAX_REALMS = 16,
    FORK_ANSWERS = 2,
    AVERAGE_STAT = 10,
    NO_INDEX = -1, // in place of an index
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

// A place to hunt, and the boss who can be challenged to a duel there.
typedef struct {
    Id id;
    int build;                   // of most of its monsters, or NO_INDEX
    int pay;                     // in percent
    bool favours[PASSIVE_COUNT]; // these passives count double
    int boss_origin[ORIGIN_KINDS];
    Id boss_champion, boss_bot;
} Region;

typedef enum { BOLD_CAREFUL, BOLD_STEADY, BOLD_BOLD, BOLDNESS_COUNT } BoldnessKind;

// In percent: how hard monsters hit, what they pay, and the chance of a relic.
typedef struct {
    int danger, pay, luck;
} Boldness;

typedef enum {
    LOOK_HAT,
    LOOK_GLASSES,
    LOOK_CAPE,
    LOOK_PET,
    LOOK_HALO,
    LOOK_BADGE,
    LOOK_COUNT
} RelicLook;

typedef struct {
    Id id;
    int region, look;
    bool is_trophy; // only its region's boss has it
    Perks perks;
} Relic;

// A way of answering forks. Each has its ending.
typedef enum {
    LEANING_NONE,
    LEANING_PROPER,
    LEANING_QUICK,
    LEANING_KIND,
    LEANING_SLY,
    LEANING_COUNT
} Leaning;

typedef struct {
    int leaning;
    Perks perks;
} ForkAnswer;

typedef struct {
    Id id;
    ForkAnswer answers[FORK_ANSWERS];
} Fork;

// The first is where every line of heroes starts. Heirs go through the others in turn.
typedef struct {
    Id id;
    Perks perks;
} Realm;

typedef struct {
    Origins origins[ORIGIN_KINDS];
    int monster_count, act_count, talent_count;
    Monster monsters[MAX_MONSTERS]; // by rising level
    Monster bosses[MAX_ACTS];
    Talent talents[MAX_TALENTS]; // by rising level
    Build builds[BUILD_COUNT];
    int boss_hp;

    int region_count, relic_count, fork_count, realm_count;
    Region regions[MAX_REGIONS]; // a new hero hunts in the first
    Relic relics[MAX_RELICS];
    Fork forks[MAX_FORKS];
    Realm realms[MAX_REALMS];
    Boldness boldness[BOLDNESS_COUNT];
    Curve kills_to_relic; // by the number found, not by level
    int local_relic_odds, danger_per_generation;
    int fine_gear_price, lesson_price, curio_price;
    int first_fork_ticks, fork_ticks, patience_ticks, outcome_ticks;

    Curve hero_hp, hero_mp, hero_attack, hero_defence, defence_for_half, kills_to_level;
    Curve monster_hp, monster_attack, monster_experience;
    Curve loot_value, gear_price, potion_price, potion_heal, potion_mp;
    int stat_percent, stats_per_level;
    int attack_ticks, travel_ticks, market_ticks, respawn_ticks, respawn_ticks_per_level;
    int evasion, critical, critical_percent, damage_spread, level_spread;
    int talent_chance, heal_below, potion_below, potions_carried;
    int victory_heal, victory_mp;
    int bag_size, caution_per_death, quest_size, quest_pay, duel_pay;

    int first_monster[TOP_LEVEL + 2]; // derived: the first that is at least of each level
} AdventureRules;

void adventure_rules_prepare(AdventureRules *rules);

// The relic that a region's boss holds, or NO_INDEX.
int region_trophy(const AdventureRules *rules, int region);
