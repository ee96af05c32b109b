#include "screen/routes.h"
#include "store/settings.h"

static void bury_left_scenes(Session *session) {
    for (unsigned i = 0; i < session->left->len; i++) {
        Scene *scene = g_ptr_array_index(session->left, i);
        if (scene->kind->leave)
            scene->kind->leave(session, scene);
        g_free(scene->address);
    }
    g_ptr_array_set_size(session->left, 0);
}

static void renew_voice(Session *session) {
    g_clear_pointer(&session->voice, voice_free);
    session->voice = game_voice(session->lobby->game, session->language);
    session->notice = (Line){0};
}

Session *session_new(Lobby *lobby, const char *player, Language language, bool insist,
                     GError **error) {
    json_t *settings = settings_load(lobby->store, player, error);
    if (!settings)
        return NULL;
    int saved = insist ? -1 : names_find(&LANGUAGE_NAMES, row_text(settings, "language"));
    Session *session = g_new(Session, 1);
    *session = (Session){.lobby = lobby,
                         .player = g_strdup(player),
                         .language = saved < 0 ? language : (Language)saved,
                         .areas = AREAS,
                         .settings = settings,
                         .scenes = g_ptr_array_new(),
                         .left = g_ptr_array_new_with_free_func(g_free),
                         .nonce = g_random_int()};
    renew_voice(session);
    page_push(session, route_find(session, "menu")->page, "");
    return session;
}

void session_free(Session *session) {
    g_ptr_array_extend_and_steal(session->left, session->scenes);
    bury_left_scenes(session);
    g_ptr_array_unref(session->left);
    g_clear_error(&session->fault);
    voice_free(session->voice);
    json_decref(session->settings);
    g_free(session->player);
    g_free(session);
}

static char *current_stamp(const Session *session) {
    const Scene *scene = scene_top(session);
    return g_strdup_printf("%x.%u.%d", session->nonce, session->inputs,
                           scene->kind->progress ? scene->kind->progress(session, scene) : 0);
}

bool session_is_current(const Session *session, const char *stamp) {
    g_autofree char *current = current_stamp(session);
    return g_strcmp0(stamp, current) == 0;
}

Screen *session_screen(Session *session) {
    Screen *screen = screen_new(game_voice(session->lobby->game, session->language));
    Scene *scene = scene_top(session);
    g_autofree char *stamp = current_stamp(session);
    screen->animates = setting_is_on(session, "animation", true);
    screen->scene = scene->kind->name ? scene->kind->name : "menu";
    screen->address = format(screen->voice, "/%s", screen->scene);
    scene->kind->draw(session, scene, screen);
    for (const Area *area = session->areas; area->routes; area++)
        if (area->overlay)
            area->overlay(session, screen);
    screen_convert_old(screen, session_content(session));
    g_free(scene->address);
    scene->address = g_strdup(screen->address);
    if (session->scenes->len > 1)
        screen_shortcut(screen, 'b', "back");
    if (!session->lobby->online)
        screen_shortcut(screen, 'q', "quit");
    screen->notice = session->notice;
    screen->stamp = format(screen->voice, "%s", stamp);
    return screen;
}

// A screen without choices takes a number as text, such as a name.
static bool pick_choice(Session *session, const char *input) {
    g_autofree char *plain = g_utf8_normalize(input, -1, G_NORMALIZE_NFKC);
    if (plain[strspn(plain, "0123456789")] != '\0')
        return false;
    g_autoptr(Screen) screen = session_screen(session);
    guint64 place = 0;
    if (screen->choices->len == 0)
        return false;
    if (!g_ascii_string_to_unsigned(plain, 10, 1, screen->choices->len, &place, NULL)) {
        notify(session, TONE_BAD,
               say(session->voice, "notice.pick_number", "n",
                   number(session->voice, screen->choices->len)));
        return true;
    }
    const Choice *choice = screen_choice_at(screen, (int)place - 1);
    if (choice->command)
        scene_run(session, "%s", choice->command);
    else
        notify(session, TONE_BAD, format(session->voice, "%s", choice->detail));
    return true;
}

// "quit" or "종료" alone is the shortcut of that name, without its slash.
static bool pick_shortcut(Session *session, const char *input) {
    g_autoptr(Screen) screen = session_screen(session);
    g_autofree char *plain = g_utf8_normalize(input, -1, G_NORMALIZE_NFKC);
    for (unsigned i = 0; i < screen->shortcuts->len && screen->choices->len > 0; i++) {
        const Shortcut *shortcut = &g_array_index(screen->shortcuts, Shortcut, i);
        bool is_a_move_too = screen->prompt && g_str_equal(shortcut->command, "/back");
        if (!is_a_move_too && (g_ascii_strcasecmp(plain, shortcut->command + 1) == 0 ||
                               g_ascii_strcasecmp(plain, shortcut->label) == 0)) {
            scene_run(session, "%s", shortcut->command);
            return true;
        }
    }
    return false;
}

static void dispatch(Session *session, const char *input) {
    Scene *scene = scene_top(session);
    if (*input == '/')
        scene_run(session, "%s", input);
    else if (!*input || pick_choice(session, input) || pick_shortcut(session, input))
        return;
    else if (scene->kind->text)
        scene->kind->text(session, scene, input);
    else
        notify(session, TONE_BAD, word(session->voice, "notice.pick"));
}

void session_input(Session *session, const char *input) {
    g_autofree char *trimmed = g_strstrip(g_strdup(input));
    session->inputs++;
    renew_voice(session);
    if (strlen(input) > MAX_INPUT_BYTES)
        notify(session, TONE_BAD,
               say(session->voice, "reading.too_long", "n",
                   number(session->voice, MAX_SENTENCE_CHARACTERS)));
    else if (g_utf8_validate(trimmed, -1, NULL))
        dispatch(session, trimmed);
    else
        notify(session, TONE_BAD, word(session->voice, "reading.broken"));
    bury_left_scenes(session);
}

char *session_preview(Session *session, const char *text) {
    Scene *scene = scene_top(session);
    if (!scene->kind->preview || *text == '/' || text[strspn(text, " 0123456789")] == '\0')
        return NULL;
    g_autoptr(Voice) voice = game_voice(session->lobby->game, session->language);
    return g_strdup(scene->kind->preview(session, scene, voice, text));
}

void session_tick(Session *session) {
    Scene *scene = scene_top(session);
    if (scene->kind->tick)
        scene->kind->tick(session, scene);
    bury_left_scenes(session);
}

bool session_has_quit(const Session *session) { return session->quit; }
Language session_language(const Session *session) { return session->language; }
GError *session_take_fault(Session *session) { return g_steal_pointer(&session->fault); }
