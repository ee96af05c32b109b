// The hero on screen runs ahead of the saved one, which loses nothing: whoever catches that one up
// later arrives at the very same hero.
#include "screen/scenes/watch.h"

#include "content/adventure_data.h"
#include "game/lobby.h"
#include "screen/views/digest.h"
#include "screen/views/hunt.h"
#include "screen/views/journal.h"
#include "screen/views/sheet.h"
#include "text/chronicle.h"

enum {
    LOG_LINES = 200,
    SAVE_TICKS = MAX_UNSAVED_TICKS / 3,
    LONGEST_READ = 30 * TICKS_PER_MINUTE, // a digest left open for longer is followed by another
    PAGE_REFRESH_MS = 3000,
    SLOWEST_REFRESH_MS = 30000,
};

typedef struct {
    const char *name;
    HeroPage *show;
    SheetPart *parts[2]; // in place of `show`
    const char *under;   // the page that leads to it, if not the hunt
} SheetPage;

static const SheetPage PAGES[] = {
    {"story", counsel_show_story},
    {"orders", counsel_show_orders},
    {"relics", counsel_show_relics},
    {"journal", journal_show},
    {"stats", .parts = {sheet_show_stats, sheet_show_skills}},
    {"gear", .parts = {sheet_show_gear}},
    {"bag", .parts = {sheet_show_bag}},
    {"finds", journal_show_relics, .under = "journal"},
    {"monsters", journal_show_monsters, .under = "journal"},
};

typedef struct {
    Scene scene;
    Session *session;
    KeptHero kept;
    int64_t saved_at;
    Hero *returned;        // as the player came back to it, until they dismiss its digest; or NULL
    const SheetPage *page; // NULL for the hunt
    Blows blows;
    GArray *log; // of lines that it owns
    int dropped;
    unsigned log_id;
} Watch;

static const SheetPage *find_page(const char *name, size_t length) {
    for (size_t i = 0; name && i < G_N_ELEMENTS(PAGES); i++)
        if (strlen(PAGES[i].name) == length && strncmp(PAGES[i].name, name, length) == 0)
            return &PAGES[i];
    return NULL;
}

static void line_clear(void *line) { g_free((char *)((Line *)line)->text); }

static void add_line(Watch *watch, Line line) {
    if (line.text && *line.text)
        lines_add(watch->log, line.tone, g_strdup(line.text));
    if (watch->log->len > LOG_LINES) {
        g_array_remove_index(watch->log, 0);
        watch->dropped++;
    }
}

static void hear(void *context, const Hero *hero, const Sheet *sheet, const News *news) {
    Watch *watch = context;
    g_autoptr(Voice) voice = game_voice(watch->session->lobby->game, watch->session->language);
    add_line(watch, chronicle_news(voice, watch->kept.rules, hero, sheet, news));
    blows_hear(&watch->blows, hero, news);
}

// Catches the saved hero up and takes it over. What was watched counts as seen, and what was not
// gets a digest.
static bool synchronise(Watch *watch, const char *name, const char *const *decisions,
                        GError **error) {
    Roster roster = lobby_roster(watch->session->lobby, watch->session->player);
    const SavedHero *watched = watch->kept.rules ? &watch->kept.saved : NULL;
    g_auto(KeptHero) latest = {0};
    if (!roster_visit(&roster, name, (HeroVisit){.watched = watched, .decisions = decisions},
                      &latest, error))
        return false;
    kept_hero_move(&watch->kept, &latest);
    const SavedHero *saved = &watch->kept.saved;
    watch->saved_at = saved->clock;
    if (!digest_is_due(&saved->seen, &saved->hero))
        g_clear_pointer(&watch->returned, g_free);
    else if (!watch->returned)
        watch->returned = g_memdup2(&saved->hero, sizeof saved->hero);
    return true;
}

// False after a gap too long to have been watched, or a clock that has gone back.
static bool run_ahead(Watch *watch) {
    Roster roster = lobby_roster(watch->session->lobby, watch->session->player);
    SavedHero *saved = &watch->kept.saved;
    int64_t elapsed = roster_now(&roster) - saved->clock;
    if (elapsed < 0 || elapsed > (int64_t)2 * SAVE_TICKS)
        return false;
    adventure_advance(watch->kept.rules, &saved->hero, elapsed, &(Listener){hear, watch});
    saved->clock += elapsed;
    if (!watch->returned)
        saved->seen = hero_glimpse(&saved->hero);
    return true;
}

static bool save(Watch *watch, const char *const *decisions) {
    Session *session = watch->session;
    GError *error = NULL;
    if (synchronise(watch, watch->kept.saved.name, decisions, &error))
        return true;
    if (error->code == ERROR_USAGE) {
        notify(session, TONE_BAD, word(session->voice, "hero.too_late"));
        g_clear_error(&error);
        save(watch, NULL);
        return false;
    }
    if (error->code == ERROR_NO_HERO)
        scene_pop(session);
    return report(session, &error);
}

static void tick(Session *session, Scene *scene) {
    Watch *watch = (Watch *)scene;
    g_autoptr(GError) error = NULL;
    (void)session;
    // A routine save that fails, as on a busy store, has lost nothing: it is tried again.
    if (!run_ahead(watch) ||
        (watch->kept.saved.clock - watch->saved_at >= SAVE_TICKS &&
         !synchronise(watch, watch->kept.saved.name, NULL, &error) && error->code == ERROR_NO_HERO))
        save(watch, NULL);
}

static void show_log(const Watch *watch, Screen *screen) {
    screen->log = (const Line *)watch->log->data;
    screen->log_count = (int)watch->log->len;
    screen->log_first = watch->dropped;
    screen->log_id = watch->log_id;
}

static void draw_digest(const Watch *watch, Screen *screen) {
    Voice *voice = screen->voice;
    const SavedHero *saved = &watch->kept.saved;
    digest_show(screen, watch->kept.rules, &saved->seen, watch->returned);
    if (saved->hero.tale.stage == TALE_OPEN)
        screen_choice(
            screen, "/seen story", word(voice, "story.fork"),
            chronicle_name(voice, "fork", watch->kept.rules->forks[saved->hero.tale.fork].id));
    if (watch->returned->relic_count > MAX(saved->seen.relics, RELIC_SLOTS))
        screen_choice(screen, "/seen relics", word(voice, "digest.try_on"), NULL);
    if (watch->returned->level == TOP_LEVEL && saved->seen.level < TOP_LEVEL)
        screen_choice(screen, format(voice, "/heir %s", saved->name), word(voice, "hero.retire"),
                      word(voice, "hero.retire.about"));
    // Last, or a small screen would end here and hide the others.
    screen->first_choice = (int)screen->choices->len;
    screen_choice(screen, "/seen", word(voice, "digest.dismiss"), NULL)->style = CHOICE_PRIMARY;
    // A hero that is left running on a pipe has nobody to dismiss this, and must be heard still.
    if (!watch->session->lobby->online)
        show_log(watch, screen);
}

static void draw_hunt(const Watch *watch, Screen *screen) {
    Voice *voice = screen->voice;
    const SavedHero *saved = &watch->kept.saved;
    hunt_show(screen, watch->kept.rules, saved, &watch->blows);
    screen->refresh_ms = MIN(screen->refresh_ms, SLOWEST_REFRESH_MS);
    sheet_show_whole(screen, ROLE_SIDE, ROLE_EXTRA, watch->kept.rules, &saved->hero);
    for (const SheetPage *page = PAGES; page < PAGES + G_N_ELEMENTS(PAGES) && !page->under;
         page++) {
        Choice *choice = screen_choice(screen, format(voice, "/page %s", page->name),
                                       word(voice, "page.%s", page->name), NULL);
        if (page->show == counsel_show_story && saved->hero.tale.stage == TALE_OPEN)
            choice->badge = word(voice, "story.badge");
    }
    screen_choice(screen, format(voice, "/hero %s", saved->name), word(voice, "hero.more"), NULL)
        ->badge = saved->hero.level == TOP_LEVEL ? word(voice, "hero.retire.badge") : NULL;
    show_log(watch, screen);
}

static void draw_page(const Watch *watch, Screen *screen) {
    Voice *voice = screen->voice;
    const SheetPage *page = watch->page;
    const SavedHero *saved = &watch->kept.saved;
    screen->title = join(voice, saved->name, " - ", word(voice, "page.%s", page->name));
    screen->address = format(voice, "/sheet %s %s", page->name, saved->name);
    if (page->show)
        page->show(screen, watch->kept.rules, saved);
    for (size_t i = 0; i < G_N_ELEMENTS(page->parts) && page->parts[i]; i++)
        page->parts[i](screen, ROLE_MAIN, watch->kept.rules, &saved->hero);
}

static void draw(Session *session, Scene *scene, Screen *screen) {
    const Watch *watch = (Watch *)scene;
    Voice *voice = screen->voice;
    (void)session;
    screen->title =
        join(voice, watch->kept.saved.name, " - ", kept_hero_origin(voice, &watch->kept));
    screen->address = format(voice, "/watch %s", watch->kept.saved.name);
    screen->refresh_ms = PAGE_REFRESH_MS;
    if (watch->returned)
        draw_digest(watch, screen);
    else if (watch->page)
        draw_page(watch, screen);
    else
        draw_hunt(watch, screen);
}

static void dismiss_digest(Watch *watch) {
    SavedHero *saved = &watch->kept.saved;
    g_autofree Hero *returned = g_steal_pointer(&watch->returned);
    if (returned)
        saved->seen = hero_glimpse(
            saved->hero.ticks - returned->ticks > LONGEST_READ ? returned : &saved->hero);
}

static void decide(Watch *watch, const char *argument) {
    Voice *voice = watch->session->voice;
    g_auto(GStrv) words = g_strsplit(argument, " ", 2);
    HeroDecision decision;
    if (g_strv_length(words) < 2 ||
        !decision_find(watch->kept.rules, words[0], words[1], &decision)) {
        notify(watch->session, TONE_BAD, word(voice, "notice.unknown_command"));
        return;
    }
    dismiss_digest(watch);
    if (!save(watch, (const char *const *)words))
        return;
    if (decision.kind == DECIDE_RELIC)
        notify(watch->session, TONE_GOOD,
               sheet_wearing(voice, watch->kept.rules, &watch->kept.saved.hero));
    if (decision.kind == DECIDE_FORK) {
        const Fork *fork = &watch->kept.rules->forks[decision.subject];
        add_line(watch, (Line){say(voice, "story.answered", "answer",
                                   chronicle_answer(voice, fork, decision.value)),
                               TONE_STORY});
        watch->page = NULL;
    }
}

static bool command(Session *session, Scene *scene, const char *verb, const char *argument) {
    Watch *watch = (Watch *)scene;
    const SheetPage *page = find_page(argument, strlen(argument));
    (void)session;
    run_ahead(watch);
    if (g_str_equal(verb, "page") && page) {
        watch->page = page;
    } else if (g_str_equal(verb, "back") && watch->page && !watch->returned) {
        const char *under = watch->page->under;
        watch->page = under ? find_page(under, strlen(under)) : NULL;
    } else if (g_str_equal(verb, "decide")) {
        decide(watch, argument);
    } else if (g_str_equal(verb, "seen")) {
        watch->page = page;
        dismiss_digest(watch);
        save(watch, NULL);
    } else {
        return false;
    }
    return true;
}

static void leave(Session *session, Scene *scene) {
    Watch *watch = (Watch *)scene;
    (void)session;
    kept_hero_clear(&watch->kept);
    g_free(watch->returned);
    g_array_unref(watch->log);
}

static const SceneKind WATCH = {
    .name = "watch", .draw = draw, .command = command, .tick = tick, .leave = leave};

static bool open_watch(Session *session, const char *name, const SheetPage *page, GError **error) {
    Watch *open = scene_top(session)->kind == &WATCH ? (Watch *)scene_top(session) : NULL;
    if (open && g_str_equal(open->kept.saved.name, name)) {
        open->page = page;
        return true;
    }
    g_autofree Watch *watch = g_new(Watch, 1);
    *watch = (Watch){.scene = {&WATCH},
                     .session = session,
                     .page = page,
                     .log = lines_new(),
                     .log_id = (unsigned)lobby_seed(session->lobby)};
    g_array_set_clear_func(watch->log, line_clear);
    if (!synchronise(watch, name, NULL, error)) {
        leave(session, &watch->scene);
        return false;
    }
    add_line(watch,
             (Line){chronicle_story(session->voice, watch->kept.rules, &watch->kept.saved.hero),
                    TONE_STORY});
    scene_push(session, (Scene *)g_steal_pointer(&watch));
    return true;
}

bool session_watch_hero(Session *session, const char *name, GError **error) {
    if (name)
        return open_watch(session, name, NULL, error);
    Roster roster = lobby_roster(session->lobby, session->player);
    g_autoptr(json_t) rows = heroes_rows(roster.shelf, 0, 2, error);
    scene_run(session, "/heroes");
    return json_array_size(rows) == 1
               ? open_watch(session, row_text(json_array_get(rows, 0), "key"), NULL, error)
               : rows != NULL;
}

static void watch_command(Session *session, const char *name) {
    GError *error = NULL;
    open_watch(session, name, NULL, &error);
    report(session, &error);
}

// PAGE NAME
static void sheet_command(Session *session, const char *argument) {
    size_t length = strcspn(argument, " ");
    GError *error = NULL;
    open_watch(session, argument + length + (argument[length] == ' '), find_page(argument, length),
               &error);
    report(session, &error);
}

const Route WATCH_ROUTES[] = {
    {"watch", .open = watch_command},
    {"sheet", .open = sheet_command},
    {0},
};
