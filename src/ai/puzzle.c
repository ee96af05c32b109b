#include "ai/puzzle.h"

// Enough for any position that a puzzle leads to, and a bound on one that a mod makes huge.
enum { JUDGING_WORK = 20000000 };

static Proof proof_of(const DuelRules *rules, const Puzzle *puzzle, Combos own, Combos enemy,
                      int64_t work) {
    return (Proof){.rules = rules,
                   .side = puzzle->side,
                   .own = own,
                   .enemy = enemy,
                   .habit = puzzle->kind == PUZZLE_READ ? &puzzle->habit : 0,
                   .work = work};
}

// Hands back the work that is left, and says whether the proof's answers can be trusted.
static bool conclude(const Proof *proof, int64_t *work) {
    *work = proof->work;
    return proof->work >= 0 && !proof->is_doubtful;
}

// In how many more turns the player wins, or `turns` + 1 if not in those.
static int turns_to_win(Proof *proof, const Position *position, int turns) {
    int needed = 0;
    while (needed <= turns && !proof_can_win(proof, position, needed))
        needed++;
    return needed;
}

bool puzzle_solve(const DuelRules *rules, Puzzle *puzzle, int most_turns, int64_t *work) {
    Proof proof = proof_of(rules, puzzle, COMBOS_USUAL, COMBOS_USUAL, *work);
    puzzle->turns = turns_to_win(&proof, &puzzle->start, most_turns);
    if (!conclude(&proof, work) || puzzle->turns > most_turns)
        return false;
    puzzle->solution = proof.last_win[puzzle->turns];
    return true;
}

bool puzzle_prove(const DuelRules *rules, const Puzzle *puzzle, int64_t *work) {
    Proof proof = proof_of(rules, puzzle, COMBOS_USUAL, COMBOS_ALL, *work);
    bool wins = proof_wins_with(&proof, &puzzle->start, &puzzle->solution, puzzle->turns);
    return conclude(&proof, work) && wins;
}

// The most that a move can deal against these replies.
static int damage_of(const DuelRules *rules, const Puzzle *puzzle, Move move, MoveSet replies) {
    int most = 0;
    while (replies) {
        Duel duel = puzzle->start.duel;
        Action actions[SIDE_COUNT];
        Turn turn;
        actions[puzzle->side] = action_of(move);
        actions[other_side(puzzle->side)] = action_of(moves_pop(&replies));
        duel_advance(rules, &duel, actions, &turn);
        most = max_int(most, turn.of[puzzle->side].damage);
    }
    return most;
}

// Where there is a habit to read, aiming the biggest attack is more than choosing it.
static bool is_biggest_attack(const DuelRules *rules, const Puzzle *puzzle, bool however_aimed) {
    const Duel *duel = &puzzle->start.duel;
    MoveSet replies = however_aimed ? duel_legal(rules, duel, other_side(puzzle->side))
                                    : move_bit(duel_traits(duel->mode).idle);
    int damage = damage_of(rules, puzzle, puzzle->solution.move, replies);
    for (MoveSet moves = duel_legal(rules, duel, puzzle->side); damage > 0 && moves;)
        if (damage_of(rules, puzzle, moves_pop(&moves), replies) > damage)
            return false;
    return damage > 0;
}

// Whether a move other than the solution's wins as soon, or any sooner, even against an enemy
// who keeps to the usual combos.
static bool has_rival(const DuelRules *rules, const Puzzle *puzzle, Combos combos, int64_t *work) {
    Proof proof = proof_of(rules, puzzle, combos, COMBOS_USUAL, *work);
    ActionWalk walk = walk_actions(rules, &puzzle->start.duel, puzzle->side, combos);
    bool found = proof_can_win(&proof, &puzzle->start, puzzle->turns - 1);
    for (Action action; !found && walk_next(&walk, &action);)
        found = action.move != puzzle->solution.move &&
                proof_wins_with(&proof, &puzzle->start, &action, puzzle->turns);
    return !conclude(&proof, work) || found;
}

// Nothing wins for sure, and the solution fails if the enemy is at another point of its habit.
static bool needs_the_read(const DuelRules *rules, const Puzzle *puzzle, int64_t *work) {
    Proof proof = proof_of(rules, puzzle, COMBOS_USUAL, COMBOS_USUAL, *work);
    Position misread = puzzle->start;
    bool wins = false;
    for (int value = 0; value < cue_values(puzzle->habit.cue); value++) {
        misread.habitual = puzzle->habit.moves[value];
        wins |= misread.habitual != puzzle->start.habitual &&
                proof_wins_with(&proof, &misread, &puzzle->solution, puzzle->turns);
    }
    proof.habit = 0;
    wins = wins || proof_can_win(&proof, &puzzle->start, puzzle->turns);
    *work = proof.work;
    return !wins && proof.work >= 0;
}

// The cheap tests come first.
bool puzzle_is_sharp(const DuelRules *rules, const Puzzle *puzzle, int64_t *work) {
    bool is_sure = puzzle->kind == PUZZLE_SURE;
    return !is_biggest_attack(rules, puzzle, false) &&
           !has_rival(rules, puzzle, COMBOS_USUAL, work) &&
           (is_sure ? !is_biggest_attack(rules, puzzle, true)
                    : needs_the_read(rules, puzzle, work)) &&
           (!duel_traits(puzzle->start.duel.mode).has_combos ||
            !has_rival(rules, puzzle, COMBOS_ALL, work));
}

// Among replies that hold out equally long, the one that leaves the enemy best off.
static int comfort(const Duel *duel, Side enemy) {
    const Champion *champions = duel->champion;
    return (duel_is_over(duel) && duel->winner == enemy) * INT16_MAX + champions[enemy].hp -
           champions[other_side(enemy)].hp;
}

static Action toughest_reply(Proof *proof, const Position *position, const Action *action,
                             int turns) {
    Side enemy = other_side(proof->side);
    Action toughest = {0};
    int64_t most = INT64_MIN;
    ActionWalk walk = walk_actions(proof->rules, &position->duel, enemy, COMBOS_USUAL);
    for (Action reply; walk_next(&walk, &reply);) {
        Position next = proof_play(proof, position, action, &reply);
        int64_t toughness =
            (int64_t)turns_to_win(proof, &next, turns - 1) * INT32_MAX + comfort(&next.duel, enemy);
        if (toughness > most) {
            most = toughness;
            toughest = reply;
        }
    }
    return toughest;
}

Ruling puzzle_judge(const DuelRules *rules, const Puzzle *puzzle, const Position *position,
                    const Action *action, int turns) {
    Proof proof = proof_of(rules, puzzle, COMBOS_USUAL, COMBOS_ALL, JUDGING_WORK);
    Ruling ruling = {.is_right = proof_wins_with(&proof, position, action, turns)};
    if (!ruling.is_right) {
        proof.own = COMBOS_ALL;
        ruling.is_right = proof_wins_with(&proof, position, action, turns);
    }
    Action escape = proof.last_escape[turns];
    Action habitual = action_of(position->habitual);
    Side enemy = other_side(puzzle->side);
    if (proof.habit && duel_check(rules, &position->duel, enemy, &habitual).kind == REFUSAL_NONE)
        ruling.reply = habitual;
    else if (!ruling.is_right && escape.has_combo)
        ruling.reply = escape;
    else
        ruling.reply = toughest_reply(&proof, position, action, turns);
    ruling.next = proof_play(&proof, position, action, &ruling.reply);
    return ruling;
}

Action puzzle_best(const DuelRules *rules, const Puzzle *puzzle, const Position *position,
                   int turns) {
    Proof proof = proof_of(rules, puzzle, COMBOS_USUAL, COMBOS_ALL, JUDGING_WORK);
    if (turns_to_win(&proof, position, turns) > turns)
        proof.own = COMBOS_ALL;
    return proof.last_win[min_int(turns_to_win(&proof, position, turns), turns)];
}

// How tempting an action is: the more of the enemy's moves that it beats at once, the more so.
static float lure(Proof *proof, const Position *position, const Action *action) {
    const float curiosity = 0.15F;
    ActionWalk walk =
        walk_actions(proof->rules, &position->duel, other_side(proof->side), COMBOS_USUAL);
    int replies = 0;
    int beaten = 0;
    for (Action reply; walk_next(&walk, &reply); replies++) {
        Position next = proof_play(proof, position, action, &reply);
        beaten += proof_can_win(proof, &next, 0);
    }
    float share = (float)beaten / (float)replies;
    return curiosity + share * share;
}

static float chance_of_right_move(const DuelRules *rules, const Puzzle *puzzle,
                                  const Position *position, int turns) {
    Proof exact = proof_of(rules, puzzle, COMBOS_USUAL, COMBOS_USUAL, JUDGING_WORK);
    float right = 0;
    float all = 0;
    ActionWalk walk = walk_actions(rules, &position->duel, puzzle->side, COMBOS_USUAL);
    for (Action action; walk_next(&walk, &action);) {
        float weight = lure(&exact, position, &action);
        all += weight;
        right += proof_wins_with(&exact, position, &action, turns) ? weight : 0;
    }
    return right / all;
}

int puzzle_difficulty(const DuelRules *rules, const Puzzle *puzzle) {
    Position position = puzzle->start;
    float chance = 1;
    for (int turns = puzzle->turns; turns > 0 && !duel_is_over(&position.duel); turns--) {
        Action best = puzzle_best(rules, puzzle, &position, turns);
        chance *= chance_of_right_move(rules, puzzle, &position, turns);
        position = puzzle_judge(rules, puzzle, &position, &best, turns).next;
    }
    // One step for each halving of the chance.
    const float easiest_chance = 0.25F;
    int difficulty = EASIEST;
    for (; chance < easiest_chance && difficulty < HARDEST; chance *= 2)
        difficulty++;
    return difficulty;
}
