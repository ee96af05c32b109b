// Tables, their clocks and their results, with a clock that the test moves.
#include "game/backlog.h"
#include "game/glicko.h"
#include "game/referee.h"
#include "game/tables.h"
#include "store/matches.h"
#include "support/fixture.h"

#include <glib/gstdio.h>

static gint64 moment;
static bool host_is_present;
static Lobby lobby;

static gint64 read_moment(void) { return moment; }

static void ignore_watcher(Venue *venue G_GNUC_UNUSED, void *watcher G_GNUC_UNUSED) {}
static void ignore_player(Venue *venue G_GNUC_UNUSED, const char *player G_GNUC_UNUSED) {}

static bool is_present(Venue *venue G_GNUC_UNUSED, void *watcher G_GNUC_UNUSED,
                       const char *player) {
    return host_is_present || !g_str_equal(player, "host");
}

static int open_lobby(void **home) {
    static World world = {.now = read_moment, .uptime = read_moment};
    world.entropy = REAL_WORLD.entropy;
    *home = g_dir_make_tmp("feint-XXXXXX", NULL);
    lobby = lobby_open(game(), store_open(*home, NULL), &world);
    return 0;
}

static int close_lobby(void **home) {
    g_autofree char *path = g_strdup(store_path(lobby.store));
    tables_drop_all(&lobby);
    lobby_clear(&lobby);
    store_close(lobby.store);
    int status = g_remove(path) + g_rmdir(*home);
    g_free(*home);
    return status;
}

static Table *friends(Mode mode) {
    static Venue venue = {
        .tell_watcher = ignore_watcher, .tell_player = ignore_player, .is_present = is_present};
    MatchPlan plan = {.mode = mode};
    TableState state = table_state_new("host");
    state.terms.timed = true;
    lobby.venue = &venue;
    Table *table = tables_create(&lobby, match_new(game(), &plan), &state, &lobby, NULL);
    assert_true(referee_join(table, "guest", &plan, NULL));
    return table;
}

static void pass_seconds(int seconds) {
    GError *error = NULL;
    for (int i = 0; i < seconds; i++) {
        tables_tend(&lobby, &error);
        moment += G_TIME_SPAN_SECOND;
    }
    assert_null(error);
}

static bool choose(Table *table, Side side, const char *words, GError **error) {
    Action chosen = action(table->match->plan.mode, words);
    return referee_choose(table, side, &chosen, error);
}

TEST(no_clock_runs_until_both_are_there) {
    host_is_present = false;
    Table *table = friends(MODE_INTENT);
    pass_seconds(300);
    assert_int_equal(table_time_left_ms(table, SIDE_B), CLOCK_START_MS);
    host_is_present = true;
    pass_seconds(30);
    assert_true(choose(table, SIDE_A, "farm", NULL));
    pass_seconds(10);
    assert_true(choose(table, SIDE_B, "farm", NULL));
    assert_int_equal(table_time_left_ms(table, SIDE_A), 80000);
    assert_int_equal(table_time_left_ms(table, SIDE_B), 70000);
    pass_seconds(72);
    assert_int_equal(table->match->now.winner, SIDE_A);
    assert_string_equal(match_ending_name(table->match), "clock");
}

TEST(a_host_who_only_seemed_to_be_there_does_not_lose_on_time) {
    host_is_present = true;
    Table *table = friends(MODE_INTENT);
    assert_true(choose(table, SIDE_B, "farm", NULL));
    pass_seconds(300);
    assert_true(table_is_under_way(table));
}

TEST(a_choice_made_by_another_process_is_never_overwritten) {
    Table *table = friends(MODE_INTENT);
    g_auto(Lobby) elsewhere = lobby_open(game(), lobby.store, lobby.world);
    Table *copy = tables_open(&elsewhere, table->id, &elsewhere, NULL);
    g_autoptr(GError) error = NULL;
    assert_true(choose(copy, SIDE_A, "poke", NULL));
    tables_leave(copy, &elsewhere);
    assert_false(choose(table, SIDE_B, "farm", &error));
    assert_true(error->code == ERROR_MOVED_ON && !table->state.chosen[SIDE_B]);
    assert_true(tables_reload(table, NULL) && choose(table, SIDE_B, "farm", NULL));
    assert_int_equal(match_length(table->match), 1);
}

static Table *against_bot_at(Side side) {
    MatchPlan plan = {.seed = 3};
    plan.seats[side] = (Seat){.controller = CONTROLLER_BOT, .bot = bot_of_level(LEVEL_HARD)};
    TableState state = table_state_new("");
    g_strlcpy(state.players[other_side(side)], "person", PLAYER_SIZE);
    return tables_create(&lobby, match_new(game(), &plan), &state, &lobby, NULL);
}

TEST(a_person_can_sit_at_either_side_and_has_a_record) {
    for_each_side(side) {
        Table *table = against_bot_at(other_side(side));
        assert_true(choose(table, side, "farm", NULL));
        assert_int_equal(match_length(table->match), 1);
        assert_true(referee_forfeit(table, SIDE_A, FORFEIT_RESIGNED, NULL));
    }
    g_autoptr(json_t) records = matches_records(lobby.store, "person", NULL);
    assert_int_equal(json_array_size(records), 1);
    assert_int_equal(row_int(json_array_get(records, 0), "wins"), 1);
    assert_int_equal(row_int(json_array_get(records, 0), "losses"), 1);
}

TEST(a_resumed_bot_has_its_mind_back_without_going_over_the_turns) {
    Table *table = against_bot_at(SIDE_B);
    for (int turn = 0; turn < 3; turn++)
        assert_true(choose(table, SIDE_A, "defend", NULL));
    Action next = match_bot_choice(table->match, SIDE_B);
    assert_true(tables_reload(table, NULL));
    assert_int_equal(table->match->observed[SIDE_B], 2);
    assert_int_equal(match_bot_choice(table->match, SIDE_B).move, next.move);

    assert_true(store_run(lobby.store, "UPDATE minds SET body = replace(body, 'AAAA', 'ABAA')",
                          NULL, NULL));
    assert_true(tables_reload(table, NULL));
    assert_int_equal(table->match->observed[SIDE_B], 0);
    assert_int_equal(match_bot_choice(table->match, SIDE_B).move, next.move);
}

TEST(a_rival_remembers_the_same_matches_when_begun_as_when_resumed) {
    const Content *content = game()->content;
    const Rival *rival = &content->rivals[content->rival_count - 1];
    MatchPlan plan = {.seats[SIDE_B] = {.controller = CONTROLLER_BOT, .bot = rival->bot}};
    g_strlcpy(plan.rival, rival->id, ID_SIZE);
    TableState seated = table_state_new("person");
    for (int earlier = 0; earlier < 5; earlier++) {
        moment++;
        Table *table = tables_create(&lobby, match_new(game(), &plan), &seated, &lobby, NULL);
        assert_true(referee_forfeit(table, SIDE_B, FORFEIT_RESIGNED, NULL));
    }
    moment++;
    Table *table = tables_create(&lobby, match_new(game(), &plan), &seated, &lobby, NULL);
    assert_int_equal(table->match->recalled->len, 3);
    assert_true(tables_reload(table, NULL));
    assert_int_equal(table->match->recalled->len, 3);
}

TEST(onlookers_see_what_both_sides_do_until_it_is_over) {
    int hidden = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Rng rng = rng_stream(seed, 0);
        g_autoptr(Match) match = match_new(game(), &(MatchPlan){.mode = MODE_TACTICS});
        for (int turn = 0; !duel_is_over(&match->now); turn++) {
            g_autoptr(Match) shown = match_for_onlookers(match);
            for (Side side = 0; side < SIDE_COUNT && turn > 0; side++) {
                Episode theirs = match_episode(match, turn - 1, other_side(side));
                assert_memory_equal(&shown->now.champion[side], view_foe(&theirs.after),
                                    sizeof(Champion));
                assert_int_equal(match_turn(shown, turn - 1)->turn.of[side].action.move,
                                 theirs.turn.of[side].action.move);
                hidden += theirs.turn.of[side].secret;
            }
            Action actions[] = {any_action(&match->now, SIDE_A, &rng),
                                any_action(&match->now, SIDE_B, &rng)};
            Played played = match_resolve(match, actions);
            match_append(match, &played);
        }
        g_autoptr(Match) whole = match_for_onlookers(match);
        for (int turn = 0; turn < match_length(whole); turn++)
            assert_int_not_equal(match_episode(whole, turn, SIDE_A).turn.of[SIDE_B].action.move,
                                 NO_MOVE);
    }
    assert_true(hidden > 0);
}

TEST(the_store_binds_every_kind_of_value_or_says_that_it_cannot) {
    g_autoptr(json_t) row = store_row(lobby.store, "SELECT ? AS real, ? AS yes, ? ->> 0 AS list",
                                      json_pack("[fb[i]]", 0.25, true, 7), NULL);
    assert_true(row_real(row, "real") == 0.25);
    assert_int_equal(row_int(row, "yes") + row_int(row, "list"), 8);
    assert_false(store_run(lobby.store, "SELECT ?", json_pack("[s]", "\xff"), NULL));
}

TEST(ratings_follow_the_example_in_glickmans_paper) {
    const GlickoGame games[] = {{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}};
    Glicko after = glicko_after((Glicko){1500, 200, 0.06}, games, 3);
    assert_float_equal(after.rating, 1464.06, 0.02);
    assert_float_equal(after.deviation, 151.52, 0.02);
    assert_float_equal(after.volatility, 0.05999, 0.00001);
}

#define IN_LOBBY(name) cmocka_unit_test_setup_teardown(name, open_lobby, close_lobby)

static Pondering put_off;

static void think_later(Venue *venue G_GNUC_UNUSED, const char *player G_GNUC_UNUSED,
                        const Pondering *thought) {
    put_off = *thought;
}

static SavedHero as_stored(const Roster *roster) {
    g_autoptr(json_t) row = heroes_row(roster->shelf, "Ada", NULL);
    g_auto(KeptHero) kept = {0};
    assert_true(roster_read(roster, row, &kept, NULL));
    return kept.saved;
}

TEST(a_long_absence_is_worked_off_by_a_thinker_and_overwrites_no_later_save) {
    static Venue venue = {.think = think_later};
    Roster roster = lobby_roster(&lobby, "host");
    Hero hero = roster_roll(roster.rules, (const int[ORIGIN_KINDS]){0}, 1);
    lobby.venue = &venue;
    assert_true(roster_create(&roster, "Ada", &hero, &(SavedHero){0}, NULL));
    for (int day = 1; day <= 2; day++) {
        g_auto(KeptHero) kept = {0};
        assert_false(backlog_work_off(&lobby, "host"));
        moment += G_TIME_SPAN_DAY;
        assert_true(backlog_work_off(&lobby, "host"));
        put_off.work(put_off.job);
        assert_int_equal(as_stored(&roster).hero.ticks, (day - 1) * TICKS_PER_DAY);
        if (day == 2)
            roster_visit(&roster, "Ada",
                         (HeroVisit){.decisions = (const char *[]){"boldness", "bold", NULL}},
                         &kept, NULL);
        put_off.done(put_off.job);
        assert_int_equal(as_stored(&roster).hero.ticks, day * TICKS_PER_DAY);
    }
    assert_int_equal(as_stored(&roster).hero.orders[ORDER_BOLDNESS], BOLD_BOLD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_LOBBY(no_clock_runs_until_both_are_there),
        IN_LOBBY(a_host_who_only_seemed_to_be_there_does_not_lose_on_time),
        IN_LOBBY(a_choice_made_by_another_process_is_never_overwritten),
        IN_LOBBY(a_person_can_sit_at_either_side_and_has_a_record),
        IN_LOBBY(a_resumed_bot_has_its_mind_back_without_going_over_the_turns),
        IN_LOBBY(a_rival_remembers_the_same_matches_when_begun_as_when_resumed),
        IN_LOBBY(the_store_binds_every_kind_of_value_or_says_that_it_cannot),
        RUN(onlookers_see_what_both_sides_do_until_it_is_over),
        RUN(ratings_follow_the_example_in_glickmans_paper),
        IN_LOBBY(a_long_absence_is_worked_off_by_a_thinker_and_overwrites_no_later_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
