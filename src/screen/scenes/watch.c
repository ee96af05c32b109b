// Watching a hero. The hero on screen runs ahead of the saved one, which loses nothing: whoever
// catches that one up later arrives at the very same hero.
#include "core/adventure/fight.h"
#include "game/roster.h"
#include "screen/scenes/scenes.h"
#include "screen/views/sheet.h"
#include "text/chronicle.h"

enum {
    LOG_LINES = 200,
    SAVE_TICKS = MAX_UNSAVED_TICKS / 3,
    POSE_TICKS = 6,
    TICK_MS = 1000 / TICKS_PER_SECOND
};

typedef struct {
    Scene scene;
    Session *session;
    SavedHero saved;
    int64_t saved_at;
    GArray *log; // of lines that it owns
    int dropped;
    unsigned log_id;
    Pose poses[PARTIES];
    int64_t posed_at; // in the hero's own ticks
    int page;         // a SheetPage, or PAGE_COUNT for the fight
} Watch;

static void line_clear(void *line) { g_free((char *)((Line *)line)->text); }

static void add_line(Watch *watch, Line line) {
    lines_add(watch->log, line.tone, g_strdup(line.text));
    if (watch->log->len > LOG_LINES) {
        g_array_remove_index(watch->log, 0);
        watch->dropped++;
    }
}

static void hear(void *context, const Hero *hero, const Sheet *sheet, const News *news) {
    Watch *watch = context;
    g_autoptr(Voice) voice = game_voice(watch->session->lobby->game, watch->session->language);
    add_line(watch,
             chronicle_news(voice, &session_content(watch->session)->adventure, sheet, news));
    if (news->kind == NEWS_ATTACK || news->kind == NEWS_STRUCK) {
        int attacker = news->kind == NEWS_ATTACK ? OWN : ENEMY;
        watch->poses[attacker] = POSE_ATTACKING;
        watch->poses[!attacker] = news->amount > 0 ? POSE_HURT : POSE_IDLE;
        watch->posed_at = hero->ticks;
    }
}

// Catches the saved hero up and takes it over, with a digest of whatever was not watched.
static bool synchronise(Watch *watch, const char *name, GError **error) {
    Session *session = watch->session;
    Roster roster = lobby_roster(session->lobby, session->player);
    CatchUp result;
    if (!roster_catch_up(&roster, name, &watch->saved.hero, &result, error))
        return false;
    const Hero *last_seen = result.before.ticks > watch->saved.hero.ticks || watch->saved_at == 0
                                ? &result.before
                                : &watch->saved.hero;
    g_autoptr(Voice) voice = game_voice(session->lobby->game, session->language);
    g_autoptr(GArray) lines = lines_new();
    if (watch->saved_at == 0)
        lines_add(lines, TONE_STORY, chronicle_story(voice, roster.rules, result.before.act));
    chronicle_digest(voice, roster.rules, last_seen, &result.after.hero, lines);
    for (unsigned i = 0; i < lines->len; i++)
        add_line(watch, g_array_index(lines, Line, i));
    watch->saved = result.after;
    watch->saved_at = result.after.clock;
    return true;
}

static void tick(Session *session, Scene *scene) {
    Watch *watch = (Watch *)scene;
    int64_t now = roster_now();
    int64_t elapsed = now - watch->saved.clock;
    if (elapsed >= 0 && elapsed <= 2 * SAVE_TICKS) {
        adventure_advance(&session_content(session)->adventure, &watch->saved.hero, elapsed,
                          &(Listener){hear, watch});
        watch->saved.clock = now;
    }
    GError *error = NULL;
    if ((elapsed < 0 || now - watch->saved_at >= SAVE_TICKS) &&
        !synchronise(watch, watch->saved.name, &error)) {
        scene_pop(session);
        report(session, &error);
    }
}

static void draw_fight(const Watch *watch, const Content *content, Screen *screen) {
    Voice *voice = screen->voice;
    const Hero *hero = &watch->saved.hero;
    int64_t pose_left = screen->animates ? watch->posed_at + POSE_TICKS - hero->ticks : 0;
    Pose pose = hero->doing == DOING_DEAD ? POSE_HURT
                : pose_left > 0           ? watch->poses[OWN]
                                          : POSE_IDLE;
    screen->fight.sprite[OWN] = &content->sprites[HERO_SHAPE][pose];
    screen->refresh_ms =
        TICK_MS * (int)MAX(pose_left > 0 ? MIN(pose_left, hero->wait) : hero->wait, 1);
    if (hero->doing != DOING_FIGHT) {
        screen->fight.caption = voice_line(
            voice, format(voice, "doing.%s", DOING_NAMES.all[hero->doing]), (uint64_t)hero->kills);
        return;
    }
    const Monster *monster = fight_monster(&content->adventure, hero);
    screen->fight.sprite[ENEMY] =
        &content->sprites[monster->shape][pose_left > 0 ? watch->poses[ENEMY] : POSE_IDLE];
    Panel *panel = screen_panel(screen, ROLE_ENEMY,
                                say(voice, "board.champion", "name",
                                    chronicle_monster(voice, &content->adventure, monster), "level",
                                    number(voice, hero->fight.level)));
    panel_gauge(screen, panel, word(voice, "gauge.hp"), hero->fight.hp,
                fight_monster_max_hp(&content->adventure, hero), TONE_ENEMY);
    panel_line(panel, TONE_NOTE, word(voice, "build.%s", BUILD_NAMES.all[monster->build]));
}

static void draw(Session *session, Scene *scene, Screen *screen) {
    const Watch *watch = (Watch *)scene;
    Voice *voice = screen->voice;
    const AdventureRules *rules = &session_content(session)->adventure;
    const Hero *hero = &watch->saved.hero;
    screen->title =
        format(voice, "%s - %s %s", watch->saved.name,
               chronicle_origin(voice, rules, ORIGIN_RACE, hero->origin[ORIGIN_RACE]),
               chronicle_origin(voice, rules, ORIGIN_CLASS, hero->origin[ORIGIN_CLASS]));
    if (watch->page < PAGE_COUNT) {
        sheet_show_page(screen, ROLE_MAIN, rules, hero, (SheetPage)watch->page);
        screen_choice(screen, "/back", word(voice, "key.back"), NULL);
        return;
    }
    sheet_show_vitals(screen, ROLE_OWN, rules, &watch->saved);
    draw_fight(watch, session_content(session), screen);
    for (SheetPage page = 0; page < PAGE_COUNT; page++) {
        sheet_show_page(screen, page == PAGE_QUEST ? ROLE_SIDE : ROLE_EXTRA, rules, hero, page);
        if (page != PAGE_QUEST)
            screen_choice(screen, format(voice, "/page %s", PAGE_NAMES.all[page]),
                          word(voice, "page.%s", PAGE_NAMES.all[page]), NULL);
    }
    screen_choice(screen, format(voice, "/hero %s", watch->saved.name), word(voice, "hero.manage"),
                  NULL);
    screen->log = &g_array_index(watch->log, Line, 0);
    screen->log_count = (int)watch->log->len;
    screen->log_first = watch->dropped;
    screen->log_id = watch->log_id;
}

static bool command(Session *session, Scene *scene, const char *verb, const char *argument) {
    Watch *watch = (Watch *)scene;
    int page = names_find(&PAGE_NAMES, argument);
    (void)session;
    if (g_str_equal(verb, "page") && page >= 0)
        watch->page = page;
    else if (g_str_equal(verb, "back") && watch->page < PAGE_COUNT)
        watch->page = PAGE_COUNT;
    else
        return false;
    return true;
}

static void leave(Session *session, Scene *scene) {
    (void)session;
    g_array_unref(((Watch *)scene)->log);
}

static bool watch_hero(Session *session, const char *name, GError **error) {
    static const SceneKind WATCH = {draw, command, .tick = tick, .leave = leave};
    g_autofree Watch *watch = g_new(Watch, 1);
    *watch = (Watch){
        {&WATCH}, session, .log = lines_new(), .log_id = g_random_int(), .page = PAGE_COUNT};
    g_array_set_clear_func(watch->log, line_clear);
    if (!synchronise(watch, name, error)) {
        leave(session, &watch->scene);
        return false;
    }
    scene_push(session, (Scene *)g_steal_pointer(&watch));
    return true;
}

bool session_watch_hero(Session *session, const char *name, GError **error) {
    if (name)
        return watch_hero(session, name, error);
    Roster roster = lobby_roster(session->lobby, session->player);
    g_autoptr(json_t) rows = heroes_list(&roster, error);
    page_push(session, heroes_page, "");
    return json_array_size(rows) == 1
               ? watch_hero(session, row_text(json_array_get(rows, 0), "name"), error)
               : rows != NULL;
}

void watch_command(Session *session, const char *argument) {
    GError *error = NULL;
    session_watch_hero(session, argument, &error);
    report(session, &error);
}
