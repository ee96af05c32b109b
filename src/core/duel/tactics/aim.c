#include "core/duel/tactics/aim.h"

enum {
    STAY = 1 << SPOT_STAY,
    LEFT = 1 << SPOT_LEFT,
    RIGHT = 1 << SPOT_RIGHT,
    BACK = 1 << SPOT_BACK,
    FRONT = 1 << SPOT_FRONT,
    NEAR = STAY | LEFT | RIGHT | FRONT,
};

// The spots that each attack catches: at point-blank, and from further off.
static const uint8_t CATCHES[MAX_MOVES][2] = {
    [MOVE_Q1_STAY] = {STAY, STAY},
    [MOVE_Q1_LEFT] = {LEFT, LEFT},
    [MOVE_Q1_RIGHT] = {RIGHT, RIGHT},
    [MOVE_Q1_BACK] = {BACK, BACK},
    [MOVE_Q1_FRONT] = {FRONT, FRONT},
    [ACT_AA_CHAMP] = {NEAR | BACK, NEAR},
    [ACT_R] = {NEAR | BACK, NEAR},
    [ACT_IGNITE] = {NEAR | BACK, NEAR},
    [ACT_E1] = {NEAR, NEAR},
    [ACT_Q2] = {NEAR | BACK, NEAR | BACK},
    [ACT_E2] = {NEAR | BACK, NEAR | BACK},
};

// Where each move ends: when free, and when slowed. Every move not listed stays.
static const uint8_t SPOTS[MAX_MOVES][2] = {
    [ACT_MV_FWD] = {SPOT_FRONT, SPOT_STAY},      [ACT_MV_BACK] = {SPOT_BACK, SPOT_STAY},
    [MOVE_DODGE_LEFT] = {SPOT_LEFT, SPOT_STAY},  [MOVE_DODGE_RIGHT] = {SPOT_RIGHT, SPOT_STAY},
    [ACT_MV_BUSH] = {SPOT_BUSH, SPOT_STAY},      [MOVE_FLASH_BACK] = {SPOT_GONE, SPOT_GONE},
    [MOVE_FLASH_FRONT] = {SPOT_GONE, SPOT_GONE},
};

Spot aim_spot(Move move, bool slowed) { return (Spot)SPOTS[move][slowed]; }

bool aim_hits(Move move, Spot spot, int distance) {
    return (CATCHES[move][distance > 0] >> spot & 1) != 0;
}
