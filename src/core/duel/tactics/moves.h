// How tactics actions are numbered as moves.
#pragma once

#include "core/duel/tactics/rules.h"

// An action with one form is the move of its own number; further forms follow the last id.
enum {
    MOVE_BUY_LAST = ACT_BUY + MAX_ITEMS - 1,
    MOVE_Q1_LEFT,
    MOVE_Q1_RIGHT,
    MOVE_Q1_BACK,
    MOVE_Q1_FRONT,
    MOVE_DODGE_RIGHT,
    MOVE_FLASH_FRONT,
    MOVE_W1_LEFT, // for a champion whose W1 places a trap or a shadow
    MOVE_W1_RIGHT,
    MOVE_W1_BACK,
    MOVE_W1_FRONT,
    TACTICS_MOVES,
    MOVE_Q1_STAY = ACT_Q1,
    MOVE_DODGE_LEFT = ACT_MV_DODGE,
    MOVE_FLASH_BACK = ACT_FLASH,
};

_Static_assert((int)TACTICS_MOVES <= MAX_MOVES, "a move set holds every move");

Act tactics_act(Move move);

// The aim of a Q1, the spot of a W1, or the way of a dodge or a flash. SPOT_COUNT for any other
// move.
Spot tactics_direction(Move move);

// NO_MOVE if the action cannot go that way. SPOT_COUNT stands for no direction.
Move tactics_move(Act act, Spot direction);

static inline Move tactics_buy(int item) { return (Move)(ACT_BUY + item); }
static inline int tactics_item(Move move) { return move - ACT_BUY; }

static inline MoveSet tactics_forms(Act act) {
    MoveSet first = move_bit((Move)act);
    switch (act) {
    case ACT_Q1: return first | (move_bit(MOVE_Q1_FRONT + 1) - move_bit(MOVE_Q1_LEFT));
    case ACT_W1: return first | (move_bit(MOVE_W1_FRONT + 1) - move_bit(MOVE_W1_LEFT));
    case ACT_MV_DODGE: return first | move_bit(MOVE_DODGE_RIGHT);
    case ACT_FLASH: return first | move_bit(MOVE_FLASH_FRONT);
    case ACT_BUY: return move_bit(MOVE_BUY_LAST + 1) - first;
    default: return first;
    }
}

static inline SkillSet tactics_skills(Act act) { return (1U << act) & (CAST_SECOND_AA - 1); }
