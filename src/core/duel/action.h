// What a side can choose. Each mode numbers its choices as moves, so that a set of them is one
// word.
#pragma once

#include "core/duel/skill.h"

typedef enum { MODE_INTENT, MODE_TACTICS, MODE_COUNT } Mode;

// The six intents. Every tactics action serves one of them too.
typedef enum {
    MAIN_ALL_IN,
    MAIN_TRADE,
    MAIN_POKE,
    MAIN_DODGE,
    MAIN_FARM,
    MAIN_DEFEND,
    MAIN_COUNT
} Main;

static inline bool main_attacks(Main main) { return main <= MAIN_POKE; }

typedef uint8_t Move;
typedef uint64_t MoveSet;

enum { MAX_MOVES = 48, NO_MOVE = MAX_MOVES, MAX_COMBO = 13 };

typedef struct {
    Move move;
    bool has_combo; // without one, intent mode casts the move's usual combo
    uint8_t length;
    uint8_t combo[MAX_COMBO]; // skills, in order
} Action;

static inline Action action_of(Move move) { return (Action){.move = move}; }

static inline MoveSet move_bit(int move) { return (MoveSet)1 << move; }
static inline bool moves_have(MoveSet moves, int move) { return (moves >> move & 1) != 0; }

// Removes and returns the lowest move of a set that is not empty.
static inline Move moves_pop(MoveSet *moves) {
    Move move = (Move)__builtin_ctzll(*moves);
    *moves &= *moves - 1;
    return move;
}

SkillSet action_skills(const Action *action);

// The move with these skills, in the order that a player would cast them.
Action action_with_skills(Move move, SkillSet skills);
