// A habit that decides an enemy's every move, and that can be seen in a short list of turns.
#pragma once

#include "core/duel/duel.h"

// What the enemy's next move follows from.
typedef enum {
    CUE_EVERY_SECOND, // the turn, in a cycle of two
    CUE_EVERY_THIRD,
    CUE_ATTACKED, // whether the player has just attacked
    CUE_HURT,     // whether the enemy has just lost HP
    CUE_EVERY_FOURTH,
    CUE_COUNT
} Cue;

enum { MAX_HABIT_MOVES = 4, SHOWN_TURNS = 9 };

typedef struct {
    Cue cue;
    Move moves[MAX_HABIT_MOVES]; // by the cue's value, of which 1 is "yes"
} Habit;

// A turn, as a list shows it to the player.
typedef struct {
    int number;
    Move own, enemy;
    bool attacked;
    int enemy_loss; // of HP
} PastTurn;

PastTurn past_turn(const DuelRules *rules, const Duel *before, const Duel *after, Side player,
                   const Action actions[SIDE_COUNT]);

// How many values a cue has.
int cue_values(Cue cue);

Move habit_next(const Habit *habit, const PastTurn *last);

// Whether the turns show each part of the habit twice, and fit no habit that would go on otherwise.
bool habit_is_evident(const Habit *habit, const PastTurn past[SHOWN_TURNS]);
