#include "core/duel/tactics/moves.h"

// The moves that have a direction.
static const struct {
    bool listed;
    uint8_t act, direction;
} FORMS[MAX_MOVES + 1] = {
    [MOVE_Q1_STAY] = {true, ACT_Q1, SPOT_STAY},
    [MOVE_Q1_LEFT] = {true, ACT_Q1, SPOT_LEFT},
    [MOVE_Q1_RIGHT] = {true, ACT_Q1, SPOT_RIGHT},
    [MOVE_Q1_BACK] = {true, ACT_Q1, SPOT_BACK},
    [MOVE_Q1_FRONT] = {true, ACT_Q1, SPOT_FRONT},
    [MOVE_DODGE_LEFT] = {true, ACT_MV_DODGE, SPOT_LEFT},
    [MOVE_DODGE_RIGHT] = {true, ACT_MV_DODGE, SPOT_RIGHT},
    [MOVE_FLASH_BACK] = {true, ACT_FLASH, SPOT_BACK},
    [MOVE_FLASH_FRONT] = {true, ACT_FLASH, SPOT_FRONT},
    [MOVE_W1_LEFT] = {true, ACT_W1, SPOT_LEFT},
    [MOVE_W1_RIGHT] = {true, ACT_W1, SPOT_RIGHT},
    [MOVE_W1_BACK] = {true, ACT_W1, SPOT_BACK},
    [MOVE_W1_FRONT] = {true, ACT_W1, SPOT_FRONT},
};

Act tactics_act(Move move) {
    return (Act)(FORMS[move].act + min_int(move, ACT_BUY) * !FORMS[move].listed);
}

Spot tactics_direction(Move move) {
    return FORMS[move].listed ? (Spot)FORMS[move].direction : SPOT_COUNT;
}

Move tactics_move(Act act, Spot direction) {
    for (MoveSet forms = tactics_forms(act); forms;) {
        Move move = moves_pop(&forms);
        if (tactics_direction(move) == direction)
            return move;
    }
    return NO_MOVE;
}
