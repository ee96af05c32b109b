// The tutorials and each champion's lessons, played as their words say, and the ladder.
#include "screen/session.h"
#include "screen/views/lessons.h"
#include "screen/views/offers.h"
#include "support/fixture.h"

#include <glib/gstdio.h>

static char *folder;
static Store *store;
static Lobby lobby;

static int open_lobby(void **state G_GNUC_UNUSED) {
    folder = g_dir_make_tmp("feint-XXXXXX", NULL);
    store = store_open(folder, NULL);
    lobby = lobby_open(game(), store, &REAL_WORLD);
    return 0;
}

static int close_lobby(void **state G_GNUC_UNUSED) {
    g_autofree char *path = g_strdup(store_path(store));
    lobby_clear(&lobby);
    store_close(store);
    return g_remove(path) | g_rmdir(folder);
}

static Screen *enter(Session *session, const char *input) {
    session_input(session, input);
    return session_screen(session);
}

// The lesson's own block is the last of text.
static const Block *lesson_on(const Screen *screen) {
    const Block *found = NULL;
    for (unsigned i = 0; i < screen->blocks->len; i++) {
        const Block *block = screen_block_at(screen, i);
        found = block->kind == BLOCK_TEXT && block->title ? block : found;
    }
    assert_non_null(found);
    return found;
}

// The phrase that the lesson asks to have typed, or else the plain press of its move.
static const char *as_told(const Screen *screen, const Exercise *exercise) {
    const char *quote = strchr(g_array_index(lesson_on(screen)->lines, Line, 0).text, '"');
    return quote ? format(screen->voice, "%.*s", (int)strcspn(quote + 1, "\""), quote + 1)
                 : offers_command(screen->voice, &(Action){.move = exercise->answer});
}

static void play_through(Language language, const char *champion, Mode mode) {
    const Lesson *lesson = lesson_find(rules(), champion, mode);
    g_autoptr(Session) session = session_new(&lobby, "pupil", language, true, NULL);
    g_autofree char *address = g_strdup_printf("/%s %s %s", champion ? "lesson" : "tutorial",
                                               champion ? champion : "", MODE_NAMES.all[mode]);
    Duel start = lesson_start(rules(), lesson);
    if (lesson_length(rules(), lesson, &start) < lesson->count)
        fail_msg("%s stops after %d turns", address, lesson_length(rules(), lesson, &start));
    session_input(session, address);
    for (int turn = 0; turn < lesson->count; turn++) {
        g_autoptr(Screen) screen = session_screen(session);
        g_autoptr(Screen) next = enter(session, as_told(screen, &lesson->exercises[turn]));
        if (g_str_equal(lesson_on(next)->title, lesson_on(screen)->title))
            fail_msg("%s, turn %d: %s", address, turn + 1, next->notice.text);
    }
    g_autoptr(Screen) end = session_screen(session);
    assert_string_equal(lesson_on(end)->title, word(end->voice, "tutorial.done"));
}

TEST(every_lesson_can_be_played_to_its_end_as_it_is_told) {
    for (int pass = 0; pass < LANGUAGE_COUNT * MODE_COUNT; pass++)
        for (int kit = -1; kit < rules()->kit_count; kit++)
            play_through((Language)(pass / MODE_COUNT), kit < 0 ? NULL : champion_id(rules(), kit),
                         (Mode)(pass % MODE_COUNT));
}

static bool shows(const char *champion, Mode mode, EventKind kind, Side side) {
    const Lesson *lesson = lesson_find(rules(), champion, mode);
    Duel duel = lesson_start(rules(), lesson);
    bool shown = false;
    while (duel.turn < lesson->count) {
        Action actions[SIDE_COUNT];
        Turn turn;
        lesson_actions(lesson, duel.turn, actions);
        duel_advance(rules(), &duel, actions, &turn);
        shown |= turn_find(&turn, kind, side) != NULL;
    }
    return shown;
}

TEST(what_a_lesson_promises_happens) {
    assert_true(shows(NULL, MODE_TACTICS, EVENT_TOWER_HURT, SIDE_B));
    assert_false(shows(NULL, MODE_TACTICS, EVENT_HURT, SIDE_A));
    assert_true(shows("monk", MODE_TACTICS, EVENT_STUCK, SIDE_B));
    assert_true(shows("archer", MODE_TACTICS, EVENT_RECALL_CANCELLED, SIDE_B));
    assert_true(shows("brute", MODE_TACTICS, EVENT_STUCK, SIDE_B));
    assert_false(shows("archer", MODE_TACTICS, EVENT_HURT, SIDE_A));
    assert_false(shows("shade", MODE_TACTICS, EVENT_HURT, SIDE_A));
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        assert_true(shows("monk", mode, EVENT_KICKED, SIDE_B));
        assert_true(shows("archer", mode, EVENT_TRAPPED, SIDE_B));
        assert_true(shows("shade", mode, EVENT_ECHOED, SIDE_A));
        assert_true(shows("shade", mode, EVENT_MARK_PAID, SIDE_B));
        assert_true(shows("brute", mode, EVENT_PULLED, SIDE_B));
        assert_true(shows("brute", mode, EVENT_BLED, SIDE_B));
    }
}

TEST(a_tutorial_hints_at_its_own_answer_and_outlasts_a_resignation_and_a_reload) {
    g_autoptr(Session) session = session_new(&lobby, "quitter", LANGUAGE_EN, true, NULL);
    session_input(session, "/tutorial intent");
    session_input(session, "poke");
    g_autoptr(Screen) hinted = enter(session, "/hint");
    assert_string_equal(hinted->notice.text, "The lesson asks for Trade.");
    g_autoptr(Screen) resigned = enter(session, "/resign yes");
    assert_string_equal(lesson_on(resigned)->title, "The lesson has stopped");
    g_autoptr(Session) later = session_new(&lobby, "quitter", LANGUAGE_EN, true, NULL);
    g_autoptr(Screen) again = enter(later, format(hinted->voice, "/at %s", hinted->address));
    assert_string_equal(lesson_on(again)->title, "Lesson 2 of 5");
}

TEST(each_rival_is_its_own_champion_and_bot_and_has_a_lesson) {
    const Content *content = game()->content;
    g_autoptr(Voice) voice = game_voice(game(), LANGUAGE_KO);
    for (const Rival *rival = content->rivals; rival < content->rivals + content->rival_count;
         rival++) {
        assert_non_null(
            json_object_get(voice->catalogue, format(voice, "rival.%s.lesson", rival->id)));
        assert_non_null(
            json_object_get(voice->catalogue, format(voice, "rival.%s.draw", rival->id)));
        for (const Rival *below = content->rivals; below < rival; below++)
            assert_false(below->kit == rival->kit &&
                         g_str_equal(below->bot.style, rival->bot.style));
    }
}

TEST(choosing_a_rival_resumes_its_match_and_a_locked_one_stays_locked) {
    g_autoptr(Session) session = session_new(&lobby, "climber", LANGUAGE_EN, true, NULL);
    session_input(session, "/rival cabbage_bo");
    g_autoptr(Screen) begun = enter(session, "farm");
    g_autoptr(Screen) ladder = enter(session, "/rival page_one_pip");
    assert_string_equal(ladder->scene, "ladder");
    assert_null(screen_choice_at(ladder, 1)->command);
    g_autoptr(Screen) resumed = enter(session, screen_choice_at(ladder, 0)->command);
    assert_string_equal(resumed->address, begun->address);
    assert_string_equal(resumed->status, begun->status);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(every_lesson_can_be_played_to_its_end_as_it_is_told),
        RUN(what_a_lesson_promises_happens),
        RUN(a_tutorial_hints_at_its_own_answer_and_outlasts_a_resignation_and_a_reload),
        RUN(each_rival_is_its_own_champion_and_bot_and_has_a_lesson),
        RUN(choosing_a_rival_resumes_its_match_and_a_locked_one_stays_locked),
    };
    return cmocka_run_group_tests(tests, open_lobby, close_lobby);
}
