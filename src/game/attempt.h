// One try at a puzzle, kept as a match so that it is shown and told like any other.
#pragma once

#include "ai/puzzle.h"
#include "game/match.h"

typedef enum { ATTEMPT_OPEN, ATTEMPT_SOLVED, ATTEMPT_FAILED, ATTEMPT_SHOWN } AttemptStage;

typedef struct {
    const Puzzle *puzzle;
    Match *match;
    Position position;
    Action reply; // the last, whole, even where a match would hide some of it
    int right_moves;
    AttemptStage stage;
} Attempt;

// A match that stands at a found puzzle's start.
Match *attempt_setting(const Game *game, const Puzzle *puzzle);

// `setting` is a match that stands at the puzzle's start. Any earlier try is dropped.
void attempt_begin(Attempt *attempt, const Puzzle *puzzle, const Match *setting);
void attempt_clear(Attempt *attempt);

static inline int attempt_turns_left(const Attempt *attempt) {
    return attempt->puzzle->turns - attempt->right_moves;
}

// Plays a legal action, and the enemy's answer: after a wrong one, its refutation.
void attempt_play(Attempt *attempt, const Action *action);

// Plays the rest of the solution.
void attempt_show(Attempt *attempt);
