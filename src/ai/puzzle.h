// A position that one first move wins. A sure puzzle is won whatever the enemy does; a read puzzle
// only against the habit that its last turns show.
#pragma once

#include "ai/proof.h"

typedef enum { PUZZLE_SURE, PUZZLE_READ, PUZZLE_KINDS } PuzzleKind;

enum { EASIEST = 1, HARDEST = 8 };

typedef struct {
    PuzzleKind kind;
    Side side; // the player's
    Position start;
    int turns; // in which to win
    Action solution;
    int difficulty;
    Habit habit; // this and `past` are a read puzzle's
    PastTurn past[SHOWN_TURNS];
} Puzzle;

// Looks for the shortest win from the puzzle's start, by the usual combos on both sides, and fills
// in `turns` and `solution`. This and the next two spend `work`, and say no if it runs out.
bool puzzle_solve(const DuelRules *rules, Puzzle *puzzle, int most_turns, int64_t *work);

// Whether that solution holds against every combo.
bool puzzle_prove(const DuelRules *rules, const Puzzle *puzzle, int64_t *work);

// Whether the solution is the only first move that wins, and takes more than hitting hardest.
bool puzzle_is_sharp(const DuelRules *rules, const Puzzle *puzzle, int64_t *work);

// From the chance that a player finds the whole line by trying what looks like winning at once.
int puzzle_difficulty(const DuelRules *rules, const Puzzle *puzzle);

// How a turn of an attempt goes. `turns` are those that are left, this one among them.
typedef struct {
    bool is_right;
    Action reply; // the habit's move, or else the one that holds out longest, or the refutation
    Position next;
} Ruling;

Ruling puzzle_judge(const DuelRules *rules, const Puzzle *puzzle, const Position *position,
                    const Action *action, int turns);

// A winning action, in a position that right moves have led to.
Action puzzle_best(const DuelRules *rules, const Puzzle *puzzle, const Position *position,
                   int turns);
