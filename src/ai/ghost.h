// A ghost: a style that is fitted to a player's habits, and short enough to go in a link.
#pragma once

#include "ai/style.h"

#define GHOST_ID "ghost"

enum { GHOST_SITUATIONS = 7, GHOST_DIGITS = GHOST_SITUATIONS * MAIN_COUNT + MAX_MOVES };

// The first that holds is the one in which a choice is counted.
extern const Situation GHOST_SITUATION[GHOST_SITUATIONS];

typedef struct {
    int mains[GHOST_SITUATIONS][MAIN_COUNT];
    int moves[MAX_MOVES];
    int turns, foreseen; // how many were the favourite so far in their situation
} Habits;

void habits_note(Habits *habits, const Brain *brain, const View *view, Move move);

Main habits_favourite(const int mains[MAIN_COUNT]);
int habits_total(const int mains[MAIN_COUNT]);

// One digit for each main in each situation, and then one for each move.
void ghost_write(const Habits *habits, const DuelRules *rules, Mode mode,
                 char digits[GHOST_DIGITS + 1]);

// If `text` is GHOST_ID, a space and such digits: `room`, as the brain with that style alone.
// Otherwise the brain itself.
const Brain *ghost_brain(const Brain *brain, const char *text, Brain *room);
