// A ghost: a style that is fitted to a player's habits, and short enough to go in a link.
#pragma once

#include "ai/style.h"

#define GHOST_ID "ghost"

// A ghost's code has a weight of 0 to 7 for each main in each situation, and then for each move.
// Two of them make a letter of base 64.
enum {
    GHOST_SITUATIONS = 7,
    GHOST_WEIGHTS = GHOST_SITUATIONS * MAIN_COUNT + MAX_MOVES,
    GHOST_LETTERS = GHOST_WEIGHTS / 2
};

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

void ghost_write(const Habits *habits, const DuelRules *rules, Mode mode,
                 char code[GHOST_LETTERS + 1]);

bool ghost_starts_with_code(const char *text);

// If `text` is GHOST_ID, a space and a code: `room`, as the brain with that style alone.
// Otherwise the brain itself.
const Brain *ghost_brain(const Brain *brain, const char *text, Brain *room);
