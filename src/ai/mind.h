// One side's thinking: the analysis of a turn, and what it has learned of its enemy. Every level,
// the hint and the reviewer are made of this.
#pragma once

#include "ai/analysis.h"
#include "ai/reader.h"

// Flat, so that a copy is a snapshot.
typedef struct {
    Reader reader;
    float given_away; // by the enemy so far, less what was staked on reads and lost

    // Of the last turn that was analysed, which saves solving it again when it has been played.
    int analysed_turn;
    Theory theory;
    float gain[MAX_MOVES]; // over the game's value, by the enemy's move
} Mind;

typedef struct {
    Analysis analysis;
    Forecast forecast;
    float expected[MATRIX_SIZE]; // the forecast, by column
    float worth[MATRIX_SIZE];    // of each row, against the forecast
    int best;                    // against the forecast
    int also;                    // the row of the action that was asked about, or -1
} Thought;

void mind_start(Mind *mind);

// Call it between matches against the same enemy, for a mind that remembers.
void mind_next_match(Mind *mind);

// Looks as far ahead as that level does. `also`, unless it is NULL, is weighed beside the rest.
void mind_think(Mind *mind, const Brain *brain, const View *view, int level, const Action *also,
                Thought *thought);

// Moves the thought's equilibrium towards its read, as far as that level trusts and dares.
// Returns how far that is, from 0 to 1.
float mind_lean(Mind *mind, const Strength *strength, Thought *thought);

// `enemy` is the enemy's action as it was seen, from the view before it.
void mind_observe(Mind *mind, const Brain *brain, const View *before, const Action *enemy);
