// Puzzles are checked here by plain enumeration, which shares nothing with the search's shortcuts.
#include "content/state_json.h"
#include "game/attempt.h"
#include "game/missed.h"
#include "game/puzzles.h"
#include "game/referee.h"
#include "game/tables.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "workshop/engine.h"

static int count_by_brute_force(const Duel *duel, Side side) {
    int count = 0;
    for (MoveSet moves = duel_legal(rules(), duel, side); moves;) {
        Move move = moves_pop(&moves);
        count++;
        for (SkillSet skills = 0; skills < SKILL_SETS; skills++) {
            Action action = action_with_skills(move, skills);
            count += action_skills(&action) == skills &&
                     duel_check(rules(), duel, side, &action).kind == REFUSAL_NONE;
        }
    }
    return count;
}

static void the_walk_finds_every_legal_combo(void **state) {
    (void)state;
    Rng rng = {1};
    for (int kit = 0; kit < rules()->kit_count; kit++) {
        Duel duel = duel_new(rules(), MODE_INTENT, (Entrant[]){{.kit = kit}, {.kit = kit}});
        duel.champion[SIDE_A].level = MAX_LEVEL;
        for (int turn = 0; turn < 3; turn++) {
            Action actions[SIDE_COUNT];
            int walked = 0;
            for (ActionWalk walk = walk_actions(rules(), &duel, SIDE_A, COMBOS_ALL);
                 walk_next(&walk, actions);)
                walked++;
            assert_int_equal(walked, count_by_brute_force(&duel, SIDE_A));
            for_each_side(side)
                actions[side] = action_of(draw_uniform(&rng, duel_legal(rules(), &duel, side)));
            duel_advance(rules(), &duel, actions, NULL);
        }
    }
}

static bool wins_with(const Position *from, const Habit *habit, Move move, int turns);

static bool wins(const Position *position, const Habit *habit, int turns) {
    if (duel_is_over(&position->duel) || turns == 0)
        return duel_is_over(&position->duel) && position->duel.winner == SIDE_A;
    for (MoveSet moves = duel_legal(rules(), &position->duel, SIDE_A); moves;)
        if (wins_with(position, habit, moves_pop(&moves), turns))
            return true;
    return false;
}

static bool wins_with(const Position *from, const Habit *habit, Move move, int turns) {
    MoveSet replies = duel_legal(rules(), &from->duel, SIDE_B);
    if (habit && moves_have(replies, from->habitual))
        replies = move_bit(from->habitual);
    while (replies) {
        Action actions[SIDE_COUNT] = {action_of(move), action_of(moves_pop(&replies))};
        Position next = *from;
        duel_advance(rules(), &next.duel, actions, NULL);
        PastTurn turn = past_turn(rules(), &from->duel, &next.duel, SIDE_A, actions);
        next.habitual = habit ? habit_next(habit, &turn) : NO_MOVE;
        if (!wins(&next, habit, turns - 1))
            return false;
    }
    return true;
}

static void check_proof(const Puzzle *puzzle) {
    const Habit *habit = puzzle->kind == PUZZLE_READ ? &puzzle->habit : NULL;
    for (MoveSet moves = duel_legal(rules(), &puzzle->start.duel, SIDE_A); moves;) {
        Move move = moves_pop(&moves);
        assert_int_equal(wins_with(&puzzle->start, habit, move, puzzle->turns),
                         move == puzzle->solution.move);
    }
    assert_false(wins(&puzzle->start, habit, puzzle->turns - 1));
    if (!habit)
        return;
    assert_false(wins(&puzzle->start, NULL, puzzle->turns));
    for (int i = 1; i < SHOWN_TURNS; i++)
        assert_int_equal(puzzle->past[i].enemy, habit_next(habit, &puzzle->past[i - 1]));
}

// Every wrong first move is met by a reply after which nothing wins in time.
static void check_attempts(const Puzzle *puzzle) {
    g_autoptr(Match) setting = attempt_setting(game(), puzzle);
    Attempt attempt = {0};
    MoveSet wrong = duel_legal(rules(), &setting->now, SIDE_A) & ~move_bit(puzzle->solution.move);
    for (int tried = 0; wrong && tried < 4; tried++) {
        Action action = action_of(moves_pop(&wrong));
        attempt_begin(&attempt, puzzle, setting);
        attempt_play(&attempt, &action);
        assert_int_equal(attempt.stage, ATTEMPT_FAILED);
        assert_false(wins(&attempt.position, puzzle->kind == PUZZLE_READ ? &puzzle->habit : NULL,
                          puzzle->turns - 1));
    }
    attempt_begin(&attempt, puzzle, setting);
    attempt_show(&attempt);
    assert_int_equal(attempt.match->now.winner, SIDE_A);
    assert_in_range(match_length(attempt.match), 1, puzzle->turns);
    attempt_clear(&attempt);
}

static void check_request(const Puzzle *puzzle) {
    g_autoptr(json_t) request = engine_request_for(rules(), &puzzle->start.duel);
    g_autofree char *line = json_to_text(request);
    Engine engine = {.game = game()};
    g_autoptr(json_t) reply = engine_answer(&engine, line, strlen(line));
    g_autoptr(json_t) expected = state_to_json(&puzzle->start.duel, rules());
    assert_true(json_equal(json_object_get(reply, "state"), expected));
    Puzzle set_up = *puzzle;
    set_up.start.duel = engine.match->now;
    check_proof(&set_up);
    engine_clear(&engine);
}

static void each_kind_of_puzzle_has_one_first_move_that_wins(void **state) {
    (void)state;
    const char *more = g_getenv("FEINT_PUZZLES");
    uint64_t count = more ? g_ascii_strtoull(more, NULL, 10) : PUZZLE_KINDS * MODE_COUNT;
    for (uint64_t seed = 4; seed < 4 + count; seed++) {
        PuzzleOrder order = puzzle_order_of(seed);
        Puzzle puzzle;
        assert_true(prospect(rules(), &order, &puzzle));
        assert_in_range(puzzle.difficulty, EASIEST, HARDEST);
        check_request(&puzzle);
        check_attempts(&puzzle);
    }
}

static void a_win_that_was_let_slip_comes_back_until_it_is_put_right(void **state) {
    (void)state;
    Puzzle found;
    assert_true(prospect(
        rules(), &(PuzzleOrder){.kind = PUZZLE_SURE, .mode = MODE_TACTICS, .difficulty = EASIEST},
        &found));
    g_autofree char *home = g_dir_make_tmp("feint-XXXXXX", NULL);
    Store *store = store_open(home, NULL);
    Lobby lobby = lobby_open(game(), store, &REAL_WORLD);
    g_autoptr(Match) setting = attempt_setting(game(), &found);
    Attempt attempt = {0};
    attempt_begin(&attempt, &found, setting);
    attempt_play(&attempt, &(Action){.move = duel_traits(MODE_TACTICS).idle});
    attempt.match->plan.seats[SIDE_B].bot = bot_of_level(LEVEL_EASY);
    TableState seated = table_state_new(LOCAL_PLAYER);
    Table *table = tables_create(&lobby, attempt.match, &seated, &lobby, NULL);
    assert_true(duel_is_over(&table->match->now) ||
                referee_forfeit(table, SIDE_B, FORFEIT_RESIGNED, NULL));
    tables_leave(table, &lobby);

    for (int visit = 0; visit < 2; visit++) {
        MissedWins missed;
        assert_true(missed_load(&lobby, LOCAL_PLAYER, &missed, NULL));
        assert_int_equal(missed_find(&missed), visit == 0);
        if (visit == 0) {
            assert_int_equal(missed.puzzle.solution.move, found.solution.move);
            assert_true(missed_put_right(&lobby, LOCAL_PLAYER, &missed, NULL));
        }
        missed_clear(&missed);
    }
    lobby_clear(&lobby);
    store_close(store);
    remove_folder(home);
}

static void turns_that_fit_two_habits_show_neither(void **state) {
    (void)state;
    const Habit alternating = {.cue = CUE_EVERY_SECOND, .moves = {0, 1}};
    PastTurn past[SHOWN_TURNS];
    for (int i = 0; i < SHOWN_TURNS; i++)
        past[i] = (PastTurn){.number = i + 1, .enemy = (Move)(i % 2), .attacked = i % 3 == 0};
    assert_true(habit_is_evident(&alternating, past));
    for (int i = 0; i < SHOWN_TURNS; i++)
        past[i].attacked = i % 2 == 0;
    assert_false(habit_is_evident(&alternating, past));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_walk_finds_every_legal_combo),
        cmocka_unit_test(each_kind_of_puzzle_has_one_first_move_that_wins),
        cmocka_unit_test(a_win_that_was_let_slip_comes_back_until_it_is_put_right),
        cmocka_unit_test(turns_that_fit_two_habits_show_neither),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
