// Tactics mode's moves and numbers.
#pragma once

#include "core/duel/kit.h"
#include "core/duel/turn.h"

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

enum { AIM_COUNT = SPOT_BUSH, MAX_ITEMS = 16, MAX_WAVE_TURNS = 30, ADJACENT = 1 };

typedef struct {
    Id id;
    int price;
    int potions; // an item that gives potions is used up, and can be bought again
    Passives passives;
} Item;

// What one champion's move does, whatever the state.
typedef struct {
    Bytes cooldowns; // those that it starts
    uint16_t skills;
    int16_t cost;
    uint8_t act, direction;
    uint8_t spell;               // that it needs; SPELL_COUNT for none
    uint8_t spot[2];             // where it ends: when free, and when slowed
    int8_t cells[2];             // how far forward it walks, likewise
    uint8_t catches[LANE_CELLS]; // by distance: one bit for each spot that it hits
    bool attacks, dodges;
} MoveFacts;

typedef struct {
    MoveFacts of[NO_MOVE + 1]; // the last is blank
    MoveSet attacks, out_of_range[LANE_CELLS];
    MoveSet absent;                           // those that need an empty slot
    MoveSet needing_spells[1 << SPELL_COUNT]; // those that need any of a set of spells
    Budget costs;
    MoveSet misdirected; // the forms of W1 that this champion does not have
    SkillSet open_on_cast, need_catch;
} TacticsKit;

typedef struct {
    int serves[ACT_COUNT]; // Main
    int dodge_drain, bush_lock;
    int potions, potion_heal;
    int recalls, away_turns;
    int start_gold, gold_per_turn, gold_per_cs;
    int wave_turns, wave_size, push_cost;
    int push_spell;          // the Spell that a push spends; SPELL_COUNT for none
    uint32_t last_hit_turns; // one bit for each turn of a wave on which a minion falls
    int tower_hp, tower_shot, tower_hit, minion_hit;
    int item_count;
    Item items[MAX_ITEMS];

    // Derived.
    MoveSet placed[LANE_CELLS][2][2]; // by depth, and whether in the bush and locked out of it
    TacticsKit kits[MAX_KITS];
} TacticsRules;
