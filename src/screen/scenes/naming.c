#include "screen/scenes/naming.h"

#include "game/tables.h"

typedef struct {
    Scene scene;
    char *then; // may be NULL
    char suggestion[NAME_SIZE];
    char *refused_name;
} NamingScene;

static bool rename_player(Session *session, const char *typed) {
    const Lobby *lobby = session->lobby;
    char name[NAME_SIZE];
    GError *error = NULL;
    if (!hero_name_take(typed, name))
        g_set_error(&error, FEINT_ERROR, ERROR_BAD_NAME, "%.100s", typed);
    else if (players_rename(lobby->store, session->player, name, lobby_now(lobby), &error))
        tables_rename(lobby, session->player, name);
    if (!g_error_matches(error, FEINT_ERROR, ERROR_NAME_TAKEN))
        return report(session, &error);
    g_error_free(error);
    notify(session, TONE_BAD, say(session->voice, "name.taken", "name", name));
    return false;
}

static void draw(Session *session, Scene *scene, Screen *screen) {
    const NamingScene *naming = (NamingScene *)scene;
    Voice *voice = screen->voice;
    (void)session;
    screen->title = word(voice, "name.title");
    screen->prompt = word(voice, "name.prompt");
    screen->draft = naming->refused_name;
    block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_PLAIN, word(voice, "name.about"));
    screen_choice(screen, format(voice, "/name %s", naming->suggestion),
                  say(voice, "name.use", "name", naming->suggestion), NULL);
}

static void take_text(Session *session, Scene *scene, const char *text) {
    NamingScene *naming = (NamingScene *)scene;
    g_free(naming->refused_name);
    naming->refused_name = text_made_safe(text);
    if (!rename_player(session, text))
        return;
    scene_pop(session);
    if (naming->then)
        scene_run(session, "%s", naming->then);
}

static bool command(Session *session, Scene *scene, const char *verb, const char *argument) {
    if (g_str_equal(verb, "name") && *argument)
        take_text(session, scene, argument);
    return g_str_equal(verb, "name");
}

static void leave(Session *session, Scene *scene) {
    (void)session;
    g_free(((NamingScene *)scene)->then);
    g_free(((NamingScene *)scene)->refused_name);
}

static void ask(Session *session, const char *then) {
    enum { GUEST_NUMBERS = 100000 };
    static const SceneKind NAMING = {
        .name = "name", .draw = draw, .command = command, .text = take_text, .leave = leave};
    NamingScene *naming = g_new(NamingScene, 1);
    *naming = (NamingScene){.scene.kind = &NAMING, .then = g_strdup(then)};
    const char *drawn =
        number(session->voice, (int64_t)(lobby_seed(session->lobby) % GUEST_NUMBERS));
    hero_name_take(say(session->voice, "name.guest", "n", drawn), naming->suggestion);
    scene_push(session, &naming->scene);
}

bool naming_require(Session *session, const char *then, char name[NAME_SIZE]) {
    GError *error = NULL;
    g_autoptr(json_t) row = players_find(session->lobby->store, session->player, &error);
    const char *known = row_text(row, "name");
    if (known)
        g_strlcpy(name, known, NAME_SIZE);
    else if (report(session, &error))
        ask(session, then);
    return known != NULL;
}

void name_command(Session *session, const char *argument) {
    if (!session->lobby->online)
        scene_run(session, "/friend");
    else if (*argument)
        rename_player(session, argument);
    else
        ask(session, NULL);
}
