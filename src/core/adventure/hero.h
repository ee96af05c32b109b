// A hero: everything that is saved, in one flat struct, and the sheet that follows from it.
#pragma once

#include "core/adventure/rules.h"
#include "core/rng.h"

enum { GEAR_SLOTS = 11, WEAPON_SLOT = 0, MAX_BAG = 40, MAX_STAT = 999 };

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
} Hero;

typedef struct {
    Passives passives;
    int max_hp, max_mp, physical, magic, defence, evasion, critical;
    int attack_ticks, bag_size, haggling;
    const Talent *best[TALENT_KINDS]; // or NULL
} Sheet;

// Three dice for each stat, before the race's and the class's modifiers.
void hero_roll(Rng *rng, int stats[STAT_COUNT]);

Hero hero_new(const AdventureRules *rules, const int origin[ORIGIN_KINDS],
              const int rolled[STAT_COUNT], Rng rng);

Sheet hero_sheet(const AdventureRules *rules, const Hero *hero);

int64_t hero_experience_needed(const AdventureRules *rules, int level);

// How many of the rules' talents it has learned. They come in order.
int hero_talent_count(const AdventureRules *rules, const Hero *hero);
