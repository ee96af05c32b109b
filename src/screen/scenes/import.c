#include "screen/scenes/import.h"

#include "content/hero_upgrade.h"
#include "game/lobby.h"
#include "screen/scenes/heroes.h"
#include "text/chronicle.h"
#include "text/fault.h"

// A made-up clock must not buy decades of a server's time.
enum { MAX_IMPORT_BYTES = 256 << 10, MAX_BACKLOG = 30 * TICKS_PER_DAY };

typedef struct {
    Scene scene;
    KeptHero kept;
    int64_t unplayed; // ticks
    char *refused_name;
} Import;

static void draw(Session *session, Scene *scene, Screen *screen) {
    const Import *import = (Import *)scene;
    Voice *voice = screen->voice;
    (void)session;
    screen->title = word(voice, "heroes.import");
    screen->prompt = word(voice, "create.prompt");
    screen->draft = import->refused_name;
    block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_PLAIN,
               say(voice, "import.rename", "level", number(voice, import->kept.saved.hero.level),
                   "origin", kept_hero_origin(voice, &import->kept)));
}

static void take_name_for(Session *session, Scene *scene, const char *name) {
    Import *import = (Import *)scene;
    Voice *voice = session->voice;
    Roster roster = lobby_roster(session->lobby, session->player);
    GError *error = NULL;
    g_free(import->refused_name);
    import->refused_name = text_made_safe(name);
    if (heroes_have_room(session, &error) &&
        roster_import(&roster, import->refused_name, &import->kept, &error)) {
        const char *cut =
            say(voice, "import.unplayed", "time", chronicle_duration(voice, import->unplayed),
                "most", chronicle_duration(voice, MAX_BACKLOG));
        notify(session, TONE_GOOD,
               join(voice, say(voice, "heroes.imported", "name", import->kept.saved.name), " ",
                    import->unplayed > 0 ? cut : NULL));
        scene_pop(session);
    }
    report(session, &error);
}

static void leave(Session *session, Scene *scene) {
    (void)session;
    kept_hero_clear(&((Import *)scene)->kept);
    g_free(((Import *)scene)->refused_name);
}

// Returns what is wrong with the text, or NULL.
static const char *read_file(Session *session, const char *text, KeptHero *kept) {
    Voice *voice = session->voice;
    const char *source = word(voice, "heroes.import.file");
    if (strlen(text) > MAX_IMPORT_BYTES)
        return word(voice, "import.too_big");
    if (!strstr(text, HERO_FORMAT.name))
        return word(voice,
                    strstr(text, "feint-replay") ? "import.is_a_replay" : "import.not_a_hero");
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) json = json_from_text(source, text, strlen(text), &error);
    if (!json || !kept_hero_read(session->lobby->game, source, json, kept, &error))
        return fault_said(voice, error->message);
    // Rules can make time cost any amount of work, so a server plays only its host's and the
    // built-in ones.
    return session->lobby->online && kept->mod && kept->own_rules
               ? word(voice, "import.other_rules")
               : NULL;
}

static void import_command(Session *session, const char *text) {
    static const SceneKind IMPORT = {
        .name = "import", .draw = draw, .text = take_name_for, .leave = leave};
    Roster roster = lobby_roster(session->lobby, session->player);
    g_auto(KeptHero) kept = {0};
    const char *problem = read_file(session, text, &kept);
    GError *error = NULL;
    if (problem)
        notify(session, TONE_BAD, problem);
    if (problem || !heroes_have_room(session, &error)) {
        report(session, &error);
        return;
    }
    Import *import = g_new0(Import, 1);
    import->scene.kind = &IMPORT;
    if (session->lobby->online)
        import->unplayed = MAX(roster_now(&roster) - kept.saved.clock - MAX_BACKLOG, 0);
    kept.saved.clock += import->unplayed;
    kept_hero_move(&import->kept, &kept);
    scene_push(session, &import->scene);
    take_name_for(session, &import->scene, import->kept.saved.name);
}

const Route IMPORT_ROUTES[] = {{"import", .run = import_command, .takes_file = true}, {0}};
