#include "screen/scenes/heroes.h"

#include "game/lobby.h"
#include "screen/scenes/settings.h"
#include "screen/views/counsel.h"
#include "screen/views/listing.h"
#include "text/chronicle.h"
#include "text/describe.h"

static Roster roster_of(const Session *session) {
    return lobby_roster(session->lobby, session->player);
}

bool heroes_have_room(const Session *session, GError **error) {
    int count = session->lobby->online ? heroes_count(roster_of(session).shelf, error) : 0;
    return count >= 0 &&
           (count < MAX_HEROES || failure(error, ERROR_TOO_MANY_HEROES, "%d", MAX_HEROES));
}

static Choice *offer_hero(Screen *screen, const char *command, const ListedHero *hero,
                          const char *detail) {
    Voice *voice = screen->voice;
    Choice *choice = screen_choice(screen, command, format(voice, "%s", hero->name), detail);
    choice->portrait =
        format(voice, "hero.%s.%s", hero->origin[ORIGIN_RACE], hero->origin[ORIGIN_CLASS]);
    return choice;
}

void heroes_waiting(Session *session, Screen *screen) {
    enum { MOST_SHOWN = 2 };
    Voice *voice = screen->voice;
    Roster roster = roster_of(session);
    g_autoptr(GArray) heroes = roster_list(&roster, 0, MAX_HEROES, NULL);
    for (unsigned i = 0, shown = 0; heroes && i < heroes->len && shown < MOST_SHOWN; i++) {
        const ListedHero *hero = &g_array_index(heroes, ListedHero, i);
        const char *news = listing_news(voice, hero);
        if (!news)
            continue;
        offer_hero(screen, format(voice, "/watch %s", hero->name), hero, news)->label =
            say(voice, "heroes.has_news", "name", hero->name);
        shown++;
    }
}

static void offer_arrivals(Session *session, Screen *screen) {
    Voice *voice = screen->voice;
    Roster roster = roster_of(session);
    g_autoptr(GError) error = NULL;
    const char *full = heroes_have_room(session, &error) || error->code != ERROR_TOO_MANY_HEROES
                           ? NULL
                           : describe_error(voice, error);
    screen_choice(screen, full ? NULL : "/create", word(voice, "heroes.create"), full);
    if (session->lobby->online && !full)
        screen_choice(screen, "/import", word(voice, "heroes.import"), NULL)->style = CHOICE_FILE;
    g_autoptr(GArray) deleted = roster_list_deleted(&roster, NULL, 1, NULL);
    if (deleted && deleted->len > 0)
        screen_choice(screen, "/deleted", word(voice, "heroes.deleted"), NULL);
}

static void heroes_page(Session *session, const char *first, Screen *screen) {
    Voice *voice = screen->voice;
    Roster roster = roster_of(session);
    GError *error = NULL;
    g_autoptr(GArray) heroes = roster_list(&roster, list_start(first), LIST_LENGTH + 1, &error);
    screen->title = word(voice, "menu.adventure");
    if (!report(session, &error))
        return;
    block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_STORY, word(voice, "heroes.about"));
    for (unsigned i = 0; i < MIN(heroes->len, LIST_LENGTH); i++) {
        const ListedHero *hero = &g_array_index(heroes, ListedHero, i);
        const char *news = listing_news(voice, hero);
        offer_hero(screen, format(voice, hero->kept.rules ? "/watch %s" : "/hero %s", hero->name),
                   hero, join(voice, listing_byline(voice, hero), ". ", news))
            ->badge = news ? word(voice, "heroes.news") : NULL;
    }
    if (heroes->len > LIST_LENGTH)
        screen_choice(screen, format(voice, "/heroes %d", list_start(first) + LIST_LENGTH),
                      word(voice, "pick.more"), NULL);
    offer_arrivals(session, screen);
}

// Sets the title. False if there is no such hero; one that cannot be read is still there.
static bool page_is_about(Session *session, const char *name, Screen *screen) {
    GError *error = NULL;
    g_autoptr(json_t) row = heroes_row(roster_of(session).shelf, name, &error);
    g_autofree char *safe = text_made_safe(name);
    screen->title = row ? format(screen->voice, "%s", safe) : word(screen->voice, "menu.adventure");
    return report(session, &error);
}

static void hero_page(Session *session, const char *name, Screen *screen) {
    Voice *voice = screen->voice;
    Roster roster = roster_of(session);
    g_auto(KeptHero) kept = {0};
    if (!page_is_about(session, name, screen))
        return;
    if (roster_peek(&roster, name, &kept, NULL)) {
        bool may_retire = kept.saved.hero.level == TOP_LEVEL;
        screen_choice(
            screen,
            format(voice, "/opponents %s with %s", MODE_NAMES.all[settings_mode(session)], name),
            word(voice, "hero.duel"), word(voice, "hero.duel.pays"));
        counsel_offer_boss(screen, kept.rules, &kept.saved);
        screen_choice(screen, may_retire ? format(voice, "/heir %s", name) : NULL,
                      word(voice, "hero.retire"),
                      word(voice, may_retire ? "hero.retire.about" : "hero.retire.early"));
    } else {
        block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_BAD, word(voice, "hero.unreadable"));
    }
    screen_choice(screen, format(voice, "/export %s", name), word(voice, "hero.export"), NULL);
    screen_choice(screen, format(voice, "/dismiss %s", name), word(voice, "hero.delete"), NULL);
}

static void export_page(Session *session, const char *name, Screen *screen) {
    Voice *voice = screen->voice;
    Roster roster = roster_of(session);
    GError *error = NULL;
    g_autoptr(json_t) json =
        page_is_about(session, name, screen) ? roster_export(&roster, name, &error) : NULL;
    if (!report(session, &error) || !json)
        return;
    g_autofree char *text = json_to_text(json);
    g_autofree char *quoted = g_shell_quote(screen->title);
    screen->file_name = format(voice, "%s.json", screen->title);
    screen->file_text = format(voice, "%s\n", text);
    block_line(screen_text(screen, ROLE_MAIN, word(voice, "hero.export")), TONE_PLAIN,
               say(voice, session->lobby->online ? "hero.export.online" : "hero.export.offline",
                   "name", quoted));
}

static void dismiss_page(Session *session, const char *name, Screen *screen) {
    Voice *voice = screen->voice;
    if (!page_is_about(session, name, screen))
        return;
    block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_BAD,
               say(voice, "hero.delete.confirm", "name", screen->title, "n",
                   number(voice, DAYS_RESTORABLE)));
    screen_choice(screen, "/back", word(voice, "hero.delete.no"), NULL);
    screen_choice(screen, format(voice, "/delete confirmed %s", name),
                  word(voice, "hero.delete.yes"), NULL)
        ->style = CHOICE_GRAVE;
}

static void delete_command(Session *session, const char *argument) {
    Roster roster = roster_of(session);
    GError *error = NULL;
    if (take_name(&argument, &(Names)NAMES("confirmed")) < 0) {
        page_push(session, dismiss_page, argument);
        return;
    }
    roster_delete(&roster, argument, session->lobby->online ? MAX_HEROES : -1, &error);
    scene_go(session, NULL);
    page_push(session, heroes_page, "");
    report(session, &error);
}

static void deleted_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    Roster roster = roster_of(session);
    GError *error = NULL;
    g_autoptr(GArray) heroes = roster_list_deleted(&roster, NULL, -1, &error);
    (void)argument;
    screen->title = word(voice, "heroes.deleted");
    if (!report(session, &error))
        return;
    block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_PLAIN,
               say(voice, "heroes.deleted.about", "n", number(voice, DAYS_RESTORABLE)));
    list_each(ListedHero, hero, heroes)
        offer_hero(screen, format(voice, "/restore %" G_GINT64_FORMAT, hero->id), hero,
                   listing_byline(voice, hero));
}

static void restore_command(Session *session, const char *id) {
    Roster roster = roster_of(session);
    GError *error = NULL;
    char name[NAME_SIZE];
    if (heroes_have_room(session, &error) &&
        roster_restore(&roster, g_ascii_strtoll(id, NULL, 10), name, &error)) {
        scene_go(session, NULL);
        page_push(session, heroes_page, "");
        notify(session, TONE_GOOD, say(session->voice, "heroes.restored", "name", name));
    }
    report(session, &error);
}

const Route HERO_ROUTES[] = {
    {"heroes", .page = heroes_page},     {"hero", .page = hero_page},
    {"export", .page = export_page},     {"dismiss", .page = dismiss_page},
    {"delete", .run = delete_command},   {"deleted", .page = deleted_page},
    {"restore", .run = restore_command}, {0},
};
