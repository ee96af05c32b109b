// A hero: everything that is saved, in one flat struct, and the sheet that follows from it.
#pragma once

#include "core/adventure/rules.h"
#include "core/rng.h"

enum {
    GEAR_SLOTS = 11,
    WEAPON_SLOT = 0,
    RELIC_SLOTS = 3,
    MAX_BAG = 40,
    MAX_STAT = 999,
    MAX_GRADE = 999,
    MAX_WISH = 8,
    MAX_LESSONS = STAT_COUNT * MAX_STAT,
    MAX_LEANING = 1 << 30,
    MAX_GENERATION = 9999,
};

typedef enum { DOING_TRAVEL, DOING_FIGHT, DOING_MARKET, DOING_DEAD, DOING_COUNT } Doing;

typedef enum {
    QUEST_HUNT,
    QUEST_COLLECT,
    QUEST_PATROL,
    QUEST_TRADE,
    QUEST_DELIVER,
    QUEST_KINDS
} QuestKind;

typedef struct {
    int kind, monster, needed, done;
} Quest;

typedef struct {
    int monster; // unused in a boss fight, where the act says who it is
    int is_boss, level, hp;
    int hero_ready_in, monster_ready_in;
    int has_struck;
} Fight;

typedef enum { ORDER_REGION, ORDER_BOLDNESS, ORDER_SPENDING, ORDER_KINDS } OrderKind;

typedef enum { SPEND_GEAR, SPEND_TRAINING, SPEND_CURIOS, SPENDING_COUNT } Spending;

typedef enum { TALE_QUIET, TALE_OPEN, TALE_ANSWERED, TALE_STAGES } TaleStage;

typedef struct {
    int fork; // or NO_INDEX
    int answer;
    int64_t at;
} ForkOutcome;

// Times are in the hero's own ticks.
typedef struct {
    int stage, fork, answer;
    int64_t opened_at, due;
    ForkOutcome outcome;         // the latest, whose perks are in force
    int leanings[LEANING_COUNT]; // how often it has answered in each way
} Tale;

// What a hero and its forebears have come across.
typedef struct {
    bool monsters[MAX_MONSTERS], relics[MAX_RELICS], endings[LEANING_COUNT];
} Journal;

typedef struct {
    Rng rng;
    int origin[ORIGIN_KINDS];
    int stats[STAT_COUNT];
    int level, hp, mp, hp_potions, mp_potions;
    int64_t experience, gold, kills, deaths, quests, ticks;
    int gear[GEAR_SLOTS];        // each slot's grade, or 0 if it is empty
    int bag_count, bag[MAX_BAG]; // the monsters whose loot it holds
    int act, boss_is_due;
    int caution; // rises with each death and picks weaker monsters, until victories wear it off
    int doing, wait;
    Quest quest;
    Fight fight;

    int orders[ORDER_KINDS];
    int wish;    // by how many grades the gear that it wants next beats its shabbiest piece
    int lessons; // stat points that it has bought
    int relic_count, relics[MAX_RELICS]; // in the order found
    int worn_count, worn[RELIC_SLOTS];   // in the order put on
    int generation, heirloom;            // 0 and NO_INDEX for the first of a line
    int ending;                          // a Leaning, once the last act is over
    Tale tale;
    Journal journal;
} Hero;

typedef struct {
    Passives passives;
    Perks perks;
    int max_hp, max_mp, physical, magic, defence, evasion, critical;
    int attack_ticks, travel_ticks, bag_size, haggling;
    int danger, pay, luck;            // as in Boldness, with the region, the world and the perks
    const Talent *best[TALENT_KINDS]; // or NULL
} Sheet;

// Enough of a hero to tell later what has happened since.
typedef struct {
    int64_t ticks, kills, deaths, quests, gold;
    int level, act, relics, lessons;
    int grades;   // of all its gear
    int monsters; // in its journal
} HeroGlimpse;

HeroGlimpse hero_glimpse(const Hero *hero);

// How many entries of one of a journal's lists are filled.
int journal_count(const bool *entries, int count);

// Three dice for each stat, before the race's and the class's modifiers.
void hero_roll(Rng *rng, int stats[STAT_COUNT]);

// Its race's and its class's, wherever it hunts.
Passives hero_passives(const AdventureRules *rules, const Hero *hero);

// How hard a generation's monsters hit, in percent of the first one's.
int generation_danger(const AdventureRules *rules, int generation);

const Realm *generation_realm(const AdventureRules *rules, int generation);

// How many settings an order has.
int order_settings(const AdventureRules *rules, OrderKind kind);

Sheet hero_sheet(const AdventureRules *rules, const Hero *hero);

int64_t hero_experience_needed(const AdventureRules *rules, int level);

// How many of the rules' talents it has learned. They come in order.
int hero_talent_count(const AdventureRules *rules, const Hero *hero);
