// A player who presses things at random, with each screen drawn in every way that there is.
#include "front/server/screen_json.h"
#include "front/tui/frame.h"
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
        g_auto(Frame) frame = frame_draw(canvas_new(sizes[i][0], sizes[i][1], i % 2), screen, game()->content, &controls);
        if (sizes[i][0] == 80 && sizes[i][1] == 24 && screen->choices->len > 0)
            assert_true(frame.hotspots->len > screen->shortcuts->len);
    }
    g_autoptr(json_t) json = screen_to_json(screen, &(LogCursor){0});
    g_autofree char *text = json_to_text(json);
    assert_non_null(strstr(text, "\"stamp\""));
    if (g_regex_match_simple("(?<!\"portrait\":)\"[a-z]+\\.(?!json)[a-z_.]{3,}\"|\\{[a-z]+\\}", text, 0, 0))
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

static void wander(Language language, const char *const *starts) {
    g_autofree char *folder = g_dir_make_tmp("feint-XXXXXX", NULL);
    Store *store = store_open(folder, NULL);
    g_autofree char *path = g_strdup(store_path(store));
    g_auto(Lobby) lobby = lobby_new(game(), store);
    lobby.online = true;
    Session *session = session_new(&lobby, "wanderer", language, true, NULL);
    for (Rng rng = {language}; *starts; starts++) {
        session_input(session, *starts);
        for (int step = 0; step < 60; step++) {
            g_autoptr(Screen) screen = session_screen(session);
            expect_drawable(screen, &rng);
            g_autofree char *input = random_input(screen, &rng);
            session_input(session, input);
            session_tick(session);
            assert_null(session_take_fault(session));
        }
    }
    session_free(session);
    store_close(store);
    assert_true(g_remove(path) == 0 && g_rmdir(folder) == 0);
}

static const char *const STARTS[] = {"/tutorial intent", "/tutorial tactics", "/duel intent",
                                     "/duel tactics",    "/create",           "/heroes",
                                     "/history",         "/ladder",           "/friend",
                                     "/rules",           "/opponents",        NULL};

TEST(every_english_screen_draws_at_any_size) { wander(LANGUAGE_EN, STARTS); }

TEST(every_korean_screen_draws_at_any_size) { wander(LANGUAGE_KO, STARTS); }

TEST(a_table_lines_up_with_double_width_text) {
    g_autoptr(Voice) voice = game_voice(game(), LANGUAGE_KO);
    g_autoptr(GArray) rows = lines_laid_out(voice, (const Line[]){{"올인\t1"}, {"Q\t2"}}, 2, 80);
    assert_string_equal(g_array_index(rows, Line, 0).text, "올인  1");
    assert_string_equal(g_array_index(rows, Line, 1).text, "Q     2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(every_english_screen_draws_at_any_size),
        RUN(every_korean_screen_draws_at_any_size),
        RUN(a_table_lines_up_with_double_width_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
