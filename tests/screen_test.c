// A player who presses things at random, with each screen drawn in every way that there is.
#include "front/draw/blocks.h"
#include "front/server/screen_json.h"
#include "front/tui/frame.h"
#include "front/tui/keys.h"
#include "screen/session.h"
#include "support/fixture.h"

#include <glib/gstdio.h>

static void expect_drawable(const Screen *screen, Rng *rng) {
    const int sizes[][2] = {{1, 1}, {80, 24}, {rng_between(rng, 1, 170), rng_between(rng, 1, 55)}};
    g_autoptr(GString) typed = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        Controls controls = {.typed = typed,
                             .highlight = rng_below(rng, (int)screen->choices->len),
                             .scroll = rng_between(rng, -9, 9)};
        g_auto(Frame) frame = frame_draw(canvas_new(sizes[i][0], sizes[i][1], i % 2), screen,
                                         game()->content, &controls);
        if (sizes[i][0] == 80 && sizes[i][1] == 24 && screen->choices->len > 0)
            assert_true(frame.hotspots->len > screen->shortcuts->len);
    }
    // No first letter of a sentence may set a shortcut off.
    list_each(Shortcut, shortcut, screen->shortcuts)
        if (screen->prompt && g_ascii_isalpha(shortcut->key))
            assert_true(shortcut_function_key(screen, shortcut) > 0);
    g_autofree char *text = screen_to_text(screen, &(LogCursor){0}, NULL);
    g_autoptr(json_t) json = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    assert_int_equal(json_array_size(json_object_get(json, "choices")), screen->choices->len);
    if (g_regex_match_simple("(?<!\"portrait\":)\"[a-z]+\\.(?!json)[a-z_.]{3,}\"|\\{[a-z]+\\}",
                             text, 0, 0))
        fail_msg("a key shows in %s", text);
}

static char *random_input(const Screen *screen, Rng *rng) {
    const char *typed[] = {"farm", "왼쪽 Q", "can I kill?", "dodge",
                           "Ada",  "/menu",  "/read",       "/hint"};
    if (screen->shortcuts->len > 0 && rng_chance(rng, 4))
        return g_strdup(
            g_array_index(screen->shortcuts, Shortcut, rng_below(rng, (int)screen->shortcuts->len))
                .command);
    if (screen->choices->len == 0 || rng_chance(rng, 8))
        return g_strdup(typed[rng_below(rng, G_N_ELEMENTS(typed))]);
    return g_strdup_printf("%d", rng_between(rng, 1, (int)screen->choices->len));
}

typedef struct {
    char *folder;
    Store *store;
    Lobby lobby;
    Session *session;
} Visitor;

static Rng luck;

static gint64 one_fixed_day(void) { return (gint64)1800000000 * G_USEC_PER_SEC; }

static void seeded_entropy(void *bytes, size_t count) {
    for (size_t i = 0; i < count; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)rng_below(&luck, UINT8_MAX + 1);
}

static const World STILL_WORLD = {
    .now = one_fixed_day, .uptime = one_fixed_day, .entropy = seeded_entropy};

static void arrive(Visitor *visitor, Language language) {
    luck = (Rng){language};
    visitor->folder = g_dir_make_tmp("feint-XXXXXX", NULL);
    visitor->store = store_open(visitor->folder, NULL);
    visitor->lobby = lobby_open(game(), visitor->store, &STILL_WORLD);
    visitor->lobby.online = true;
    visitor->session = session_new(&visitor->lobby, "visitor", language, true, NULL);
}

static void depart(Visitor *visitor) {
    g_autofree char *path = g_strdup(store_path(visitor->store));
    session_free(visitor->session);
    lobby_clear(&visitor->lobby);
    store_close(visitor->store);
    assert_true(g_remove(path) == 0 && g_rmdir(visitor->folder) == 0);
    g_free(visitor->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Visitor, depart)

static Screen *enter(Session *session, const char *input) {
    session_input(session, input);
    return session_screen(session);
}

// As after a reload, or a new start: the address alone leads to the same scene.
static void expect_address_reopens(Lobby *lobby, const Screen *screen) {
    // Asking a name is a step of a deed, which no address may begin.
    if (g_str_equal(screen->scene, "name"))
        return;
    g_autoptr(Session) other = session_new(lobby, "visitor", LANGUAGE_EN, true, NULL);
    g_autoptr(Screen) again = enter(other, format(screen->voice, "/at %s", screen->address));
    if (!g_str_equal(again->scene, screen->scene))
        fail_msg("%s opens %s, not %s", screen->address, again->scene, screen->scene);
}

static void wander(Language language, const char *const *starts) {
    g_auto(Visitor) visitor = {0};
    arrive(&visitor, language);
    Session *session = visitor.session;
    for (Rng rng = {language}; *starts; starts++) {
        session_input(session, *starts);
        for (int step = 0; step < 45; step++) {
            g_autoptr(Screen) screen = session_screen(session);
            expect_drawable(screen, &rng);
            if (step % 6 == 0)
                expect_address_reopens(&visitor.lobby, screen);
            g_autofree char *input = random_input(screen, &rng);
            session_input(session, input);
            session_tick(session);
            assert_null(session_take_fault(session));
        }
    }
}

static const char *const STARTS[] = {"/tutorial intent",
                                     "/tutorial tactics",
                                     "/duel intent",
                                     "/duel tactics",
                                     "/create",
                                     "/heroes",
                                     "/history",
                                     "/ladder",
                                     "/friend",
                                     "/rules",
                                     "/opponents",
                                     "/puzzles",
                                     "/gauntlet",
                                     "/club",
                                     "/profile",
                                     "/settings",
                                     NULL};

TEST(every_english_screen_draws_at_any_size) { wander(LANGUAGE_EN, STARTS); }

TEST(every_korean_screen_draws_at_any_size) { wander(LANGUAGE_KO, STARTS); }

TEST(a_table_lines_up_with_double_width_text_and_wraps_its_last_column) {
    g_autoptr(Screen) screen = screen_new(game_voice(game(), LANGUAGE_KO));
    g_autoptr(GArray) rows = lines_new();
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, NULL);
    block_row(table, TONE_PLAIN, "올인", "1");
    block_row(table, TONE_PLAIN, "Q", "a shot that can miss");
    add_table_rows(screen->voice, &table->table, 20, rows);
    assert_string_equal(g_array_index(rows, Line, 0).text, "올인  1");
    assert_string_equal(g_array_index(rows, Line, 1).text, "Q     a shot that");
    assert_string_equal(g_array_index(rows, Line, 2).text, "      can miss");
}

TEST(any_text_comes_through_the_json_whole) {
    const char *awkward = "\"[{\\ </script>\n\t\x01 한 {";
    g_autoptr(Screen) screen = screen_new(game_voice(game(), LANGUAGE_EN));
    g_autoptr(json_t) extras = json_pack("{si}", "more", 1);
    screen->title = screen->status = awkward;
    g_autofree char *text = screen_to_text(screen, &(LogCursor){0}, extras);
    g_autoptr(json_t) json = json_loads(text, 0, NULL);
    assert_string_equal(json_string_value(json_object_get(json, "status")), awkward);
    assert_int_equal(json_integer_value(json_object_get(json, "more")), 1);
}

TEST(an_address_finds_a_scene_as_it_was_left) {
    g_auto(Visitor) visitor = {0};
    arrive(&visitor, LANGUAGE_EN);
    session_input(visitor.session, "/tutorial intent");
    g_autoptr(Screen) lesson = enter(visitor.session, "poke");
    session_input(visitor.session, "/rules");
    g_autoptr(Screen) again =
        enter(visitor.session, format(lesson->voice, "/at %s", lesson->address));
    assert_non_null(screen_find(again, BLOCK_BEATS));
    assert_string_equal(again->status, lesson->status);
}

TEST(an_address_can_only_open_things) {
    const char *const deeds[] = {"/at /duel", "/at /set language ko", "/at /at /duel", "/at",
                                 "/at x"};
    g_auto(Visitor) visitor = {0};
    arrive(&visitor, LANGUAGE_EN);
    for (size_t i = 0; i < G_N_ELEMENTS(deeds); i++) {
        g_autoptr(Screen) screen = enter(visitor.session, deeds[i]);
        assert_string_equal(screen->scene, "menu");
    }
    session_input(visitor.session, "/duel");
    g_autoptr(Screen) screen = enter(visitor.session, "/at /resign yes");
    assert_string_equal(screen->scene, "menu");
    assert_int_equal(session_language(visitor.session), LANGUAGE_EN);
}

TEST(the_tutorial_stays_first_until_it_is_taken) {
    g_auto(Visitor) visitor = {0};
    arrive(&visitor, LANGUAGE_EN);
    session_input(visitor.session, "/duel");
    session_input(visitor.session, "farm");
    g_autoptr(Screen) menu = enter(visitor.session, "/menu");
    assert_string_equal(screen_choice_at(menu, 0)->command, "/tutorial intent");
    assert_int_equal(screen_choice_at(menu, 0)->style, CHOICE_PRIMARY);
}

TEST(the_preview_names_what_enter_will_do) {
    const char *const cases[][2] = {
        {"2", "poke"}, {" ２ ", "poke"}, {"99", "from 1 to"}, {"rules", "Rules"}, {"farm", "Farm"}};
    g_auto(Visitor) visitor = {0};
    arrive(&visitor, LANGUAGE_EN);
    session_input(visitor.session, "/duel intent");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *preview = session_preview(visitor.session, cases[i][0]);
        assert_non_null(strstr(preview, cases[i][1]));
    }
    assert_null(session_preview(visitor.session, "/rules"));
}

// What the second of two keys sends, so many milliseconds after the first one's screen was shown.
static bool second_key_acts(ChoiceStyle style, unsigned first, unsigned second, int gap_ms) {
    g_autoptr(Screen) screen = screen_new(game_voice(game(), LANGUAGE_EN));
    g_autoptr(GString) typed = g_string_new("");
    screen->scene = "question";
    screen_choice(screen, "/yes", "Yes", NULL)->style = style;
    Controls controls = {
        .typed = typed, .chooser = {first, 0}, .previous = {first, 0}, .press = {second, gap_ms}};
    g_auto(Frame) frame = frame_draw(canvas_new(80, 24, true), screen, game()->content, &controls);
    g_autofree char *input = keys_press(&frame, &(Keystroke){.code = second});
    return input != NULL;
}

TEST(a_doubled_key_has_one_effect_and_confirms_nothing) {
    assert_false(second_key_acts(CHOICE_PLAIN, '1', '1', 200));
    assert_false(second_key_acts(CHOICE_PLAIN, '\r', '\r', 200));
    assert_false(second_key_acts(CHOICE_PLAIN, '1', '\r', 400));
    assert_false(second_key_acts(CHOICE_GRAVE, '1', '1', 600));
    assert_true(second_key_acts(CHOICE_PLAIN, '1', '1', 300));
    assert_true(second_key_acts(CHOICE_PLAIN, '2', '1', 10));
    assert_true(second_key_acts(CHOICE_GRAVE, '1', '1', 800));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(every_english_screen_draws_at_any_size),
        RUN(every_korean_screen_draws_at_any_size),
        RUN(a_table_lines_up_with_double_width_text_and_wraps_its_last_column),
        RUN(any_text_comes_through_the_json_whole),
        RUN(an_address_finds_a_scene_as_it_was_left),
        RUN(a_doubled_key_has_one_effect_and_confirms_nothing),
        RUN(an_address_can_only_open_things),
        RUN(the_tutorial_stays_first_until_it_is_taken),
        RUN(the_preview_names_what_enter_will_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
