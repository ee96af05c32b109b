#include "ai/proof.h"

#include "core/duel/view.h"

#include <string.h>

enum { WORK_OF_A_TURN = 2, WORK_OF_A_COMBO = 3 };

ActionWalk walk_actions(const DuelRules *rules, const Duel *duel, Side side, Combos combos) {
    MoveSet legal = duel_legal(rules, duel, side);
    bool has_combos = combos == COMBOS_ALL && duel_traits(duel->mode).has_combos;
    return (ActionWalk){.rules = rules,
                        .duel = duel,
                        .side = side,
                        .plain = legal,
                        .varied = has_combos ? legal : 0};
}

static bool is_legal(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    return duel_check(rules, duel, side, action).kind == REFUSAL_NONE;
}

static SkillSet highest_of(SkillSet skills) { return 1U << (31 - __builtin_clz(skills)); }

// A legal combo stays legal without its highest skill, so the legal ones form a tree: add a higher
// skill where one fits, and otherwise put a higher one in the place of the last.
static bool next_combo(ActionWalk *walk, Move move, Action *action) {
    SkillSet base = walk->skills;
    for (SkillSet added = base ? highest_of(base) << 1 : 1;; added <<= 1) {
        while (added > CAST_SECOND_AA) {
            if (!base)
                return false;
            added = highest_of(base) << 1;
            base ^= highest_of(base);
        }
        bool follows_on = !(added & (CAST_RECASTS | CAST_SECOND_AA)) || (base & added >> 1);
        if (!follows_on)
            continue;
        *action = action_with_skills(move, base | added);
        if (is_legal(walk->rules, walk->duel, walk->side, action)) {
            walk->skills = base | added;
            return true;
        }
    }
}

bool walk_next(ActionWalk *walk, Action *action) {
    if (walk->plain) {
        *action = action_of(moves_pop(&walk->plain));
        return true;
    }
    for (; walk->varied; moves_pop(&walk->varied), walk->skills = 0, walk->has_begun = false) {
        Move move = (Move)__builtin_ctzll(walk->varied);
        if (!walk->has_begun) {
            walk->has_begun = true;
            *action = action_with_skills(move, 0);
            return true;
        }
        if (next_combo(walk, move, action))
            return true;
    }
    return false;
}

Position proof_play(Proof *proof, const Position *from, const Action *own, const Action *reply) {
    Action actions[SIDE_COUNT];
    actions[proof->side] = *own;
    actions[other_side(proof->side)] = *reply;
    Position next = {.duel = from->duel};
    duel_advance(proof->rules, &next.duel, actions, 0);
    proof->work -= WORK_OF_A_TURN + duel_traits(from->duel.mode).has_combos +
                   WORK_OF_A_COMBO * (own->has_combo + reply->has_combo);
    if (proof->habit) {
        PastTurn turn = past_turn(proof->rules, &from->duel, &next.duel, proof->side, actions);
        next.habitual = habit_next(proof->habit, &turn);
    }
    return next;
}

static bool escapes(Proof *proof, const Position *position, const Action *action,
                    const Action *reply, int turns) {
    Position next = proof_play(proof, position, action, reply);
    if (proof_can_win(proof, &next, turns - 1))
        return false;
    proof->last_escape[turns] = *reply;
    return true;
}

bool proof_wins_with(Proof *proof, const Position *position, const Action *action, int turns) {
    Side enemy = other_side(proof->side);
    Action reply = proof->habit ? action_of(position->habitual) : proof->last_escape[turns];
    bool is_open = is_legal(proof->rules, &position->duel, enemy, &reply);
    if (is_open && escapes(proof, position, action, &reply, turns))
        return false;
    if (proof->habit && is_open)
        return true;
    proof->is_doubtful |= proof->habit != 0;
    for (ActionWalk walk = walk_actions(proof->rules, &position->duel, enemy, proof->enemy);
         walk_next(&walk, &reply);)
        if (escapes(proof, position, action, &reply, turns))
            return false;
    return true;
}

bool is_in_plain_sight(const Duel *duel, Side side) {
    View view = view_of(duel, side);
    // A view begins as a copy, padding and all, and a difference could only cost a puzzle.
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
    return memcmp(view.known.champion, duel->champion, sizeof duel->champion) == 0;
}

bool proof_can_win(Proof *proof, const Position *position, int turns) {
    const Duel *duel = &position->duel;
    if (duel_is_over(duel) || turns == 0 || proof->work < 0)
        return duel_is_over(duel) && duel->winner == proof->side;
    Action action = proof->last_win[turns];
    bool wins = is_legal(proof->rules, duel, proof->side, &action) &&
                (proof->own == COMBOS_ALL || !action.has_combo) &&
                proof_wins_with(proof, position, &action, turns);
    for (ActionWalk walk = walk_actions(proof->rules, duel, proof->side, proof->own);
         !wins && walk_next(&walk, &action);)
        wins = proof_wins_with(proof, position, &action, turns);
    if (wins) {
        proof->last_win[turns] = action;
        proof->is_doubtful |= !is_in_plain_sight(duel, proof->side);
    }
    return wins;
}
