// Finding puzzles in quick self-play. The same order under the same rules gives the same puzzle.
#pragma once

#include "ai/puzzle.h"

typedef struct {
    PuzzleKind kind;
    Mode mode;
    uint64_t seed;
    int difficulty; // to come as near to as a bounded search can
} PuzzleOrder;

// Fails only under rules that leave no such position. The player is side a.
bool prospect(const DuelRules *rules, const PuzzleOrder *order, Puzzle *puzzle);
