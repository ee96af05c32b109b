// Exhaustive search for a forced win. The player commits to each move first, and the enemy answers
// knowing it, so what is proved here holds when the two choose at once.
#pragma once

#include "ai/habit.h"

enum { MAX_PROOF_TURNS = 3 };

// Which combos a side tries with each of its moves.
typedef enum { COMBOS_USUAL, COMBOS_ALL } Combos;

// Steps through a side's legal actions: each move with its usual combo, and then with every other.
typedef struct {
    const DuelRules *rules;
    const Duel *duel;
    Side side;
    MoveSet plain, varied; // the moves that are still to come
    SkillSet skills;       // the last combo of the lowest varied move
    bool has_begun;
} ActionWalk;

ActionWalk walk_actions(const DuelRules *rules, const Duel *duel, Side side, Combos combos);
bool walk_next(ActionWalk *walk, Action *action);

// Whether the side's view hides nothing from it.
bool is_in_plain_sight(const Duel *duel, Side side);

typedef struct {
    const DuelRules *rules;
    Side side; // the player's
    Combos own, enemy;
    const Habit *habit; // if the enemy keeps to one

    int64_t work;     // left to spend, in rough proportion to time. Below 0, every answer is "no",
                      // unproved.
    bool is_doubtful; // a win needed what the player could not see, or the habit broke down

    // What worked in one position usually works in its neighbours, so it is tried first.
    Action last_win[MAX_PROOF_TURNS + 1], last_escape[MAX_PROOF_TURNS + 1];
} Proof;

// A position, with the move that a habit would make in it.
typedef struct {
    Duel duel;
    Move habitual;
} Position;

Position proof_play(Proof *proof, const Position *from, const Action *own, const Action *reply);

// Whether some action wins within so many turns. It is then last_win[turns].
bool proof_can_win(Proof *proof, const Position *position, int turns);

// Whether this one does. If it does not, the reply that escapes is last_escape[turns].
bool proof_wins_with(Proof *proof, const Position *position, const Action *action, int turns);
