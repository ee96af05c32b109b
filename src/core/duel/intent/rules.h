// Intent mode's moves and numbers.
#pragma once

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

// What one intent costs and may carry.
typedef struct {
    int16_t price;
    uint8_t attacks; // how many it can land
    bool pokes, guards;
} Form;

// What two intents come to, whatever the state.
typedef struct {
    uint8_t outcome;
    uint8_t percent[SIDE_COUNT];
    bool wasted[SIDE_COUNT];              // a bait that nobody took
    bool casts[SIDE_COUNT];               // its attacks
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
} IntentRules;
