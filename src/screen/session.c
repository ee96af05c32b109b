#include "screen/session.h"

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
                         .nonce = (guint32)lobby_seed(lobby)};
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
    screen->scene = scene->kind->name;
    screen->address = format(screen->voice, "/%s", screen->scene);
    scene->kind->draw(session, scene, screen);
    for (const Area *area = session->areas; area->routes; area++)
        if (area->overlay)
            area->overlay(session, screen);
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

// What some input comes to, where it names something on the screen rather than being a sentence.
typedef struct {
    const char *command; // NULL if it is refused, and then `words` say why
    const char *words;   // NULL if it names nothing
} Pick;

static Pick pick_of(Voice *voice, const Choice *choice) {
    if (!choice->command)
        return (Pick){NULL, choice->detail ? choice->detail : choice->label};
    return (Pick){choice->command, join(voice, choice->label, ": ", choice->detail)};
}

static Pick pick_by_style(const Screen *screen, ChoiceStyle style) {
    list_each(Choice, choice, screen->choices)
        if (choice->style == style)
            return pick_of(screen->voice, choice);
    return (Pick){0};
}

static Pick pick_by_number(const Screen *screen, const char *digits) {
    Voice *voice = screen->voice;
    guint64 place = 0;
    if (g_ascii_string_to_unsigned(digits, 10, 1, screen->choices->len, &place, NULL))
        return pick_of(voice, screen_choice_at(screen, (int)place - 1));
    return (Pick){NULL, say(voice, "notice.pick_number", "n", number(voice, screen->choices->len))};
}

// "quit" or "종료" alone is the shortcut of that name, without its slash.
static Pick pick_by_name(const Screen *screen, const char *name) {
    list_each(Shortcut, shortcut, screen->shortcuts) {
        bool is_a_move_too = screen->prompt && g_str_equal(shortcut->command, "/back");
        if (!is_a_move_too && (g_ascii_strcasecmp(name, shortcut->command + 1) == 0 ||
                               g_ascii_strcasecmp(name, shortcut->label) == 0))
            return (Pick){shortcut->command, shortcut->label};
    }
    return (Pick){0};
}

// A screen without choices takes anything as text, such as a name.
static Pick pick(const Session *session, const Screen *screen, const char *input) {
    g_autofree char *plain = g_strstrip(g_utf8_normalize(input, -1, G_NORMALIZE_NFKC));
    if (screen->choices->len == 0)
        return screen->prompt ? (Pick){0} : pick_by_name(screen, plain);
    if (!*plain)
        return screen->prompt ? pick_by_style(screen, CHOICE_PRIMARY) : (Pick){0};
    if (plain[strspn(plain, "0123456789")] == '\0')
        return pick_by_number(screen, plain);
    Pick named = pick_by_name(screen, plain);
    if (named.words || scene_top(session)->kind->text)
        return named;
    switch (parser_answer(game_parser(session->lobby->game), plain)) {
    case ANSWER_BACK: return pick_by_name(screen, "back");
    case ANSWER_YES: return pick_by_style(screen, CHOICE_GRAVE);
    default: return named;
    }
}

static void dispatch(Session *session, const char *input) {
    if (*input == '/') {
        scene_run(session, "%s", input);
        return;
    }
    g_autoptr(Screen) screen = session_screen(session);
    Pick picked = pick(session, screen, input);
    Scene *scene = scene_top(session);
    if (picked.command)
        scene_run(session, "%s", picked.command);
    else if (picked.words)
        notify(session, TONE_BAD, format(session->voice, "%s", picked.words));
    else if (*input && scene->kind->text)
        scene->kind->text(session, scene, input);
    else if (*input)
        notify(session, TONE_BAD, word(session->voice, "notice.pick"));
}

static bool carries_file(const Session *session, const char *input) {
    g_autofree char *verb = g_strndup(input, strcspn(input, " "));
    const Route *route = *verb == '/' ? route_find(session, verb + 1) : NULL;
    return route && route->takes_file;
}

void session_input(Session *session, const char *input) {
    g_autofree char *trimmed = g_strstrip(g_strdup(input));
    session->inputs++;
    renew_voice(session);
    if (carries_file(session, trimmed))
        scene_run(session, "%s", trimmed);
    else if (strlen(input) > MAX_INPUT_BYTES)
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
    const char *start = text + strspn(text, " ");
    if (!scene->kind->preview || !*start || *start == '/' || !g_utf8_validate(text, -1, NULL))
        return NULL;
    g_autoptr(Screen) screen = session_screen(session);
    Pick picked = pick(session, screen, text);
    if (picked.command)
        return g_strdup(say(screen->voice, "reading.sure", "action", picked.words));
    return g_strdup(picked.words ? picked.words
                                 : scene->kind->preview(session, scene, screen->voice, text));
}

void session_expect_sentence(Session *session) { game_expect_sentence(session->lobby->game); }

void session_tick(Session *session) {
    Scene *scene = scene_top(session);
    if (scene->kind->tick)
        scene->kind->tick(session, scene);
    bury_left_scenes(session);
}

bool session_has_quit(const Session *session) { return session->quit; }
Language session_language(const Session *session) { return session->language; }
GError *session_take_fault(Session *session) { return g_steal_pointer(&session->fault); }
