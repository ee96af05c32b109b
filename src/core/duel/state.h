// The whole state of a duel: one flat struct with no pointers, cheap to copy for search.
#pragma once

#include "core/bytes.h"
#include "core/duel/action.h"
#include "core/hero/passive.h"

typedef enum { SIDE_A, SIDE_B, SIDE_COUNT, NOBODY = SIDE_COUNT } Side;

// Unrolled, so that the side is a constant in each copy of the body.
#define for_each_side(side) _Pragma("GCC unroll 2") for (Side side = 0; side < SIDE_COUNT; side++)

static inline Side other_side(Side side) { return (Side)(side ^ 1U); }

typedef enum { STANCE_MID, STANCE_MELEE, STANCE_FAR, STANCE_BEHIND_MINIONS, STANCE_COUNT } Stance;

// The ways to win, best first.
typedef enum { END_NONE, END_KILL, END_TOWER, END_CS, END_TIME, END_FORFEIT, END_COUNT } Ending;

typedef enum { METER_EVASION, METER_CRITICAL, METER_MULTI_ATTACK, METER_COUNT } Meter;

// After an ambush, the bush is on cooldown like a spell.
enum { BUSH_COOLDOWN = SPELL_COUNT };

enum { LANE_CELLS = 5, LAST_CELL = LANE_CELLS - 1, BUSH_CELL = 2, MAX_LEVEL = 18 };

// Where an action puts its champion in tactics. The first five can be aimed at.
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

typedef struct {
    union {
        // Turns left, counting the one that is being played.
        struct {
            uint8_t burn, bleed_turns, mark_turns;
            uint8_t shield_turns, lifesteal_turns, trap_turns, shadow_turns;
        };
        Bytes timers;
    };
    uint8_t cooldown[sizeof(Bytes)]; // by spell, and then the bush's
    int16_t hp, max_hp, energy, max_energy;
    int16_t shield;
    int16_t lifesteal;                 // a share of the damage that it deals
    int16_t burn_damage, bleed_damage; // of each tick, and for a bleed each stack
    int16_t mark_share, mark_damage;   // of each blow that it takes, and the sum that is owed
    int16_t cs;
    int16_t experience; // towards the next level, in hundredths of a CS
    int16_t gold;
    uint16_t items;    // one bit for each item owned
    uint8_t kit, mode; // which of the rules' kits it plays
    uint8_t level;
    uint8_t bleed; // stacks
    uint8_t last_move;
    uint8_t stance;
    uint8_t cell;
    uint8_t trap_spot; // which its enemy is never shown
    uint8_t shadow_spot, shadow_cell;
    uint8_t recasts; // the SkillSet of recasts that are open this turn
    uint8_t dodges;  // in a row
    uint8_t potions, recalls;
    uint8_t away; // turns until it is back in lane
    uint8_t meter[METER_COUNT];
    Passives passives;
    bool slowed, held_off, hooked; // each for one turn
    bool has_struck;
    bool caught; // by its enemy's attack last turn, so that a recast can follow it up
    bool in_bush;
    bool unseen; // by its enemy
} Champion;

typedef struct {
    int16_t tower_hp[SIDE_COUNT];
    uint8_t minions[SIDE_COUNT]; // each side's own
    uint8_t wave_cell;
} Lane;

typedef struct {
    Champion champion[SIDE_COUNT];
    Champion last_seen[SIDE_COUNT]; // while a champion is unseen: as its enemy remembers it
    Lane lane;
    uint16_t turn; // turns played
    uint8_t turns_unseen[SIDE_COUNT];
    uint8_t mode, ending, winner;
} Duel;

_Static_assert(sizeof(Duel) <= 384, "search copies the state millions of times a second");

static inline bool duel_is_over(const Duel *duel) { return duel->ending != END_NONE; }

// +1 or -1: the way to the enemy's tower.
static inline int lane_forward(Side side) { return 1 - 2 * (int)side; }

static inline int lane_tower_cell(Side side) { return LAST_CELL * (int)side; }

// How far a cell is from the side's own tower.
static inline int lane_depth(Side side, int cell) { return abs_int(cell - lane_tower_cell(side)); }

// Whether the side has minions under the enemy tower, which hit it and take its shots.
static inline bool lane_besieges(const Lane *lane, Side side) {
    return (lane->wave_cell == lane_tower_cell(other_side(side))) & (lane->minions[side] > 0);
}
