// The judge: a linear classifier that weighs a sentence's clues for each move, and for no move at
// all. `feint-phrases --fit` fits its weights.
#pragma once

#include "content/document.h"
#include "core/duel/rules.h"

// A move's score is the sum of its parts', so that rare moves learn from common ones.
enum {
    PART_CHAT,
    PART_LITERAL, // of the move that the grammar read
    PART_MAIN,
    PART_SUB = PART_MAIN + MAIN_COUNT,
    PART_ACT = PART_SUB + SUB_COUNT,
    PART_DIR = PART_ACT + ACT_COUNT,
    PART_COUNT = PART_DIR + AIM_COUNT,
};

static inline uint64_t part_bit(unsigned part) { return (uint64_t)1 << part; }

typedef struct {
    float of[PART_COUNT];
} Scores;

typedef struct {
    float of[MAX_MOVES + 1]; // NO_MOVE's is the chance that the sentence is no order
} Chances;

// From each clue to its Scores.
typedef GHashTable Weights;

Weights *weights_new(void);
Scores *weights_of(Weights *weights, const char *clue); // adds a clue that is new
void weights_read(Node root, void *weights);
json_t *weights_to_json(Weights *weights);

// One bit for each part. `literal` is the grammar's move, or NO_MOVE.
uint64_t judge_parts(Mode mode, Move move, Move literal);

// The one move by which the judge knows those that only the vocabulary tells apart.
Move judge_move(Mode mode, Move move);

Chances judge_scores(const Scores *scores, Mode mode, Move literal);

Chances judge(Weights *weights, const char *clues, Mode mode, Move literal);
