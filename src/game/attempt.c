#include "game/attempt.h"

Match *attempt_setting(const Game *game, const Puzzle *puzzle) {
    MatchPlan plan = {.mode = (Mode)puzzle->start.duel.mode,
                      .seats[SIDE_B] = {.controller = CONTROLLER_BOT, .title = "puzzle.enemy"}};
    Match *match = match_new(game, &plan);
    match_start_from(match, &puzzle->start.duel);
    return match;
}

void attempt_begin(Attempt *attempt, const Puzzle *puzzle, const Match *setting) {
    attempt_clear(attempt);
    *attempt = (Attempt){.puzzle = puzzle, .match = match_copy(setting), .position = puzzle->start};
}

void attempt_clear(Attempt *attempt) { g_clear_pointer(&attempt->match, match_free); }

void attempt_play(Attempt *attempt, const Action *action) {
    const Puzzle *puzzle = attempt->puzzle;
    Ruling ruling = puzzle_judge(attempt->match->rules, puzzle, &attempt->position, action,
                                 attempt_turns_left(attempt));
    Action actions[SIDE_COUNT];
    actions[puzzle->side] = *action;
    actions[other_side(puzzle->side)] = ruling.reply;
    Played played = match_resolve(attempt->match, actions);
    match_append(attempt->match, &played);
    attempt->position = ruling.next;
    attempt->reply = played.turn.of[other_side(puzzle->side)].action;
    attempt->right_moves += ruling.is_right;
    if (!ruling.is_right)
        attempt->stage = ATTEMPT_FAILED;
    else if (duel_is_over(&played.after))
        attempt->stage = ATTEMPT_SOLVED;
}

void attempt_show(Attempt *attempt) {
    while (attempt->stage == ATTEMPT_OPEN) {
        Action best = puzzle_best(attempt->match->rules, attempt->puzzle, &attempt->position,
                                  attempt_turns_left(attempt));
        attempt_play(attempt, &best);
    }
    attempt->stage = ATTEMPT_SHOWN;
}
