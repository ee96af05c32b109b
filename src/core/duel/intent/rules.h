// Intent mode's moves and numbers.
#pragma once

#include "core/duel/kit.h"
#include "core/duel/turn.h"

typedef enum {
    SUB_NONE,
    SUB_POKE_READY,
    SUB_DODGE_READY,
    SUB_FARM_SIDE,
    SUB_BAIT,
    SUB_ZONE,
    SUB_COUNT
} Sub;

enum { INTENT_MOVES = MAIN_COUNT * SUB_COUNT };

static inline Move intent_move(Main main, Sub sub) { return (Move)(main * SUB_COUNT + sub); }
static inline Main intent_main(Move move) { return (Main)(move / SUB_COUNT); }
static inline Sub intent_sub(Move move) { return (Sub)(move % SUB_COUNT); }

static inline MoveSet intent_with_main(Main main) {
    return (move_bit(SUB_COUNT) - 1) << intent_move(main, SUB_NONE);
}

static inline MoveSet intent_with_sub(Sub sub) {
    MoveSet moves = 0;
    for (Main main = 0; main < MAIN_COUNT; main++)
        moves |= move_bit(intent_move(main, sub));
    return moves;
}

// How long a combo an intent can land.
typedef enum { SIZE_NONE, SIZE_POKE, SIZE_TRADE, SIZE_BAIT, SIZE_ALL_IN, SIZE_COUNT } ComboSize;

// What one intent costs and may carry.
typedef struct {
    int16_t price;
    uint8_t size;
    bool guards; // with W1, unless it names its own combo
} Form;

// A champion's combos of one size, the most damaging first. Each set has a bit for each combo.
typedef struct {
    uint16_t combos[BUDGET_ITEMS];
    uint64_t ready[1 << RANKED_SPELLS]; // by the spells that are ready
    uint64_t in_reach[STANCE_COUNT];
    Budget budget;
} Ranking;

typedef struct {
    Ranking rankings[SIZE_COUNT];
    MoveSet castable[1 << RANKED_SPELLS][BUDGET_TIERS]; // by the spells that are ready, and energy
    Budget thresholds;                                  // of energy, at which that changes
    SkillSet pokes_from_afar;
} IntentKit;

// What two intents come to, whatever the state.
typedef struct {
    uint8_t outcome;
    uint8_t percent[SIDE_COUNT];
    bool wasted[SIDE_COUNT];              // a bait that nobody took
    bool casts[SIDE_COUNT];               // its attacks
    bool closes_in[SIDE_COUNT];           // and so would spring a trap
    uint8_t cs[SIDE_COUNT][STANCE_COUNT]; // by the stance that it starts in
    uint8_t stance[SIDE_COUNT][STANCE_COUNT];
} Exchange;

typedef struct {
    int table[MAIN_COUNT][MAIN_COUNT]; // Outcome, by a's main and b's
    struct {
        int full, outmatched, punish, shielded, baiter, baited, dodge_ready;
    } percent;
    int sub_cost[SUB_COUNT];
    int trade_skills, bait_skills;
    int farm_cs[STANCE_COUNT];
    int side_cs, side_cs_under_fire;

    // Derived.
    Form form[INTENT_MOVES];
    Exchange exchange[INTENT_MOVES][INTENT_MOVES];
    MoveSet footed[STANCE_COUNT][2][2][2]; // by stance, and whether slowed, held off and hooked
    IntentKit kits[MAX_KITS];
} IntentRules;
