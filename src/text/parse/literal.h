// The literal reading: the moves that the grammar's orders name, before any question of what is
// legal.
#pragma once

#include "core/duel/view.h"
#include "text/parse/tags.h"

// The different values of one kind of meaning, in the order in which they were said.
typedef struct {
    int count, values[MAX_MOVES];
} Said;

typedef struct {
    Said moves, mains, items, directions, topics;
    Action combo; // of intent mode, without its move
    bool asks;
    bool unclear;  // the grammar had doubts, or a direction fits no move
    bool overlong; // the combo did not fit
} Literal;

void said_add(Said *said, int value);

// The orders whose tags lie in a range, counted from its first.
Said said_between(const GArray *orders, int first, int end);

// A bare Q, W or E is the recast where that is open. SKILL_COUNT for a token that is no skill.
Skill skill_said(Tag tag, SkillSet open_recasts);

static inline Move literal_move(const Literal *literal) {
    return literal->moves.count > 0 ? (Move)literal->moves.values[0] : NO_MOVE;
}
