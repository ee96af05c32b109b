// feint puzzle.
#include "content/action_json.h"
#include "content/state_json.h"
#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "front/cli/playing.h"
#include "game/puzzles.h"
#include "workshop/engine.h"

static json_t *past_to_json(const DuelRules *rules, const Puzzle *puzzle) {
    Mode mode = (Mode)puzzle->start.duel.mode;
    json_t *turns = json_array();
    for (const PastTurn *turn = puzzle->past; turn < puzzle->past + SHOWN_TURNS; turn++) {
        Action own = action_of(turn->own);
        Action enemy = action_of(turn->enemy);
        json_array_append_new(turns, json_pack("{si so so si}", "turn", turn->number, "a",
                                               action_to_json(&own, mode, rules), "b",
                                               action_to_json(&enemy, mode, rules), "b_lost",
                                               turn->enemy_loss));
    }
    return turns;
}

// Both sides' actions, in a line that solves it.
static json_t *line_to_json(const DuelRules *rules, const Puzzle *puzzle) {
    json_t *line = json_array();
    Position position = puzzle->start;
    for (int turns = puzzle->turns; turns > 0 && !duel_is_over(&position.duel); turns--) {
        Action best = puzzle_best(rules, puzzle, &position, turns);
        Ruling ruling = puzzle_judge(rules, puzzle, &position, &best, turns);
        json_array_append_new(
            line, json_pack("{so so}", "a", engine_action(rules, &position.duel, SIDE_A, best), "b",
                            engine_action(rules, &position.duel, SIDE_B, ruling.reply)));
        position = ruling.next;
    }
    return line;
}

static bool print_puzzle(const Call *call, const PuzzleOrder *order, GError **error) {
    const DuelRules *rules = &call->game->content->duel;
    Puzzle puzzle;
    if (!prospect(rules, order, &puzzle))
        return failure(error, ERROR_INVALID, "%s", word(call->voice, "puzzle.none"));
    print_json(json_pack(
        "{ss ss sI si si so so so so*}", "kind", PUZZLE_KIND_NAMES.all[order->kind], "mode",
        MODE_NAMES.all[order->mode], "seed", (json_int_t)order->seed, "turns", puzzle.turns,
        "difficulty", puzzle.difficulty, "new", engine_request_for(rules, &puzzle.start.duel),
        "solution", engine_action(rules, &puzzle.start.duel, SIDE_A, puzzle.solution), "line",
        line_to_json(rules, &puzzle), "history",
        order->kind == PUZZLE_READ ? past_to_json(rules, &puzzle) : NULL));
    return true;
}

static bool read_seed(const Call *call, int64_t *seed, GError **error) {
    const char *date = call->options[OPTION_DATE];
    if (!date)
        return option_number(call, OPTION_SEED, 0, MAX_SEED, seed, error);
    if (call->options[OPTION_SEED])
        return misuse(call, error, "either", "one", "seed", "other", "date");
    *seed = puzzle_day_read(date);
    return *seed > 0 || misuse(call, error, "not_a_date", "value", date);
}

bool run_puzzle(const Call *call, GError **error) {
    int today = puzzle_today(&REAL_WORLD);
    int64_t seed = today;
    if (!read_seed(call, &seed, error))
        return false;
    PuzzleOrder order = puzzle_order_of((uint64_t)seed);
    int kind = (int)order.kind;
    int mode = (int)order.mode;
    if (!option_name(call, OPTION_KIND, &PUZZLE_KIND_NAMES, &kind, error) ||
        !option_name(call, OPTION_MODE, &MODE_NAMES, &mode, error))
        return false;
    bool is_daily = seed == today && kind == (int)order.kind && mode == (int)order.mode;
    order.kind = (PuzzleKind)kind;
    order.mode = (Mode)mode;
    if (call->options[OPTION_JSON])
        return print_puzzle(call, &order, error);
    return play_from(call,
                     is_daily
                         ? "/puzzle daily"
                         : format(call->voice, "/puzzle seed %s %s %s", PUZZLE_KIND_NAMES.all[kind],
                                  MODE_NAMES.all[mode], number(call->voice, seed)),
                     error);
}
