// Tactics mode's moves and numbers.
#pragma once

#include "core/duel/turn.h"
#include "core/id.h"

// An action's id. The first nine cast the skill of the same number.
typedef enum {
    ACT_Q1,
    ACT_Q2,
    ACT_W1,
    ACT_W2,
    ACT_E1,
    ACT_E2,
    ACT_R,
    ACT_IGNITE,
    ACT_AA_CHAMP,
    ACT_CS,
    ACT_CS_PUSH,
    ACT_MV_FWD,
    ACT_MV_BACK,
    ACT_MV_BUSH,
    ACT_MV_OUT_BUSH,
    ACT_MV_DODGE,
    ACT_RECALL,
    ACT_FLASH,
    ACT_POTION,
    ACT_WAIT,
    ACT_AA_TOWER,
    ACT_BUY,
    ACT_COUNT
} Act;

// Where an action puts its champion. The first five can be aimed at.
typedef enum {
    SPOT_STAY,
    SPOT_LEFT,
    SPOT_RIGHT,
    SPOT_BACK,
    SPOT_FRONT,
    SPOT_BUSH,
    SPOT_GONE,
    SPOT_COUNT
} Spot;

enum { AIM_COUNT = SPOT_BUSH, MAX_ITEMS = 16, MAX_WAVE_TURNS = 30, ADJACENT = 1, Q_RANGE = 2 };

typedef struct {
    Id id;
    int price;
    int potions; // an item that gives potions is used up, and can be bought again
    Passives passives;
} Item;

typedef struct {
    int serves[ACT_COUNT]; // Main
    int dodge_drain, bush_lock;
    int potions, potion_heal;
    int recalls, away_turns;
    int start_gold, gold_per_turn, gold_per_cs;
    int wave_turns, wave_size, push_cost;
    uint32_t last_hit_turns; // one bit for each turn of a wave on which a minion falls
    int tower_hp, tower_shot, tower_hit, minion_hit;
    int item_count;
    Item items[MAX_ITEMS];
} TacticsRules;
