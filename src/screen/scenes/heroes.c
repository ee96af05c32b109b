// The roster, and what can be done with one hero.
#include "game/roster.h"
#include "screen/scenes/scenes.h"
#include "screen/views/sheet.h"

bool heroes_have_room(const Session *session, GError **error) {
    Roster roster = lobby_roster(session->lobby, session->player);
    if (!session->lobby->online)
        return true;
    g_autoptr(json_t) rows = heroes_list(&roster, error);
    return rows && (json_array_size(rows) < MAX_HEROES ||
                    failure(error, ERROR_TOO_MANY_HEROES, "%d", MAX_HEROES));
}

void heroes_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    Roster roster = lobby_roster(session->lobby, session->player);
    GError *error = NULL;
    g_autoptr(json_t) rows = heroes_list(&roster, &error);
    report(session, &error);
    screen->title = word(voice, "menu.adventure");
    panel_line(screen_panel(screen, ROLE_MAIN, NULL), TONE_STORY, word(voice, "heroes.about"));
    size_t end = (size_t)list_start(argument) + LIST_LENGTH;
    for (size_t i = end - LIST_LENGTH; i < MIN(json_array_size(rows), end); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *name = format(voice, "%s", row_text(row, "name"));
        screen_choice(screen, format(voice, "/watch %s", name), name, sheet_byline(voice, row));
    }
    if (json_array_size(rows) > end)
        screen_choice(screen, format(voice, "/heroes %zu", end), word(voice, "pick.more"), NULL);
    screen_choice(screen, "/create", word(voice, "heroes.create"), NULL);
    if (session->lobby->online)
        screen_choice(screen, "/import", word(voice, "heroes.import"), NULL)->takes_file = true;
}

static bool load_for_page(Session *session, const char *name, SavedHero *saved, Screen *screen) {
    Roster roster = lobby_roster(session->lobby, session->player);
    GError *error = NULL;
    bool loaded = heroes_load(&roster, name, saved, &error);
    screen->title =
        loaded ? format(screen->voice, "%s", saved->name) : word(screen->voice, "menu.adventure");
    return report(session, &error);
}

void hero_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    SavedHero saved;
    if (!load_for_page(session, argument, &saved, screen))
        return;
    screen_choice(
        screen,
        format(voice, "/opponents %s %s", MODE_NAMES.all[settings_mode(session)], saved.name),
        word(voice, "hero.duel"), word(voice, "hero.duel.about"));
    screen_choice(screen, format(voice, "/export %s", saved.name), word(voice, "hero.export"),
                  NULL);
    screen_choice(screen, format(voice, "/retire %s", saved.name), word(voice, "hero.delete"),
                  NULL);
}

void export_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    SavedHero saved;
    if (!load_for_page(session, argument, &saved, screen))
        return;
    g_autoptr(json_t) json = hero_to_json(&session_content(session)->adventure, &saved);
    g_autofree char *text = json_to_text(json);
    g_autofree char *quoted = g_shell_quote(saved.name);
    screen->file_name = format(voice, "%s.json", saved.name);
    screen->file_text = format(voice, "%s\n", text);
    panel_line(screen_panel(screen, ROLE_MAIN, word(voice, "hero.export")), TONE_PLAIN,
               say(voice, session->lobby->online ? "hero.export.online" : "hero.export.offline",
                   "name", quoted));
}

void retire_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    SavedHero saved;
    if (!load_for_page(session, argument, &saved, screen))
        return;
    panel_line(screen_panel(screen, ROLE_MAIN, NULL), TONE_BAD,
               say(voice, "hero.delete.ask", "name", saved.name));
    screen_choice(screen, "/back", word(voice, "hero.delete.no"), NULL);
    screen_choice(screen, format(voice, "/delete confirmed %s", saved.name),
                  word(voice, "hero.delete.yes"), NULL);
}

void delete_command(Session *session, const char *argument) {
    Roster roster = lobby_roster(session->lobby, session->player);
    GError *error = NULL;
    if (take_name(&argument, &(Names)NAMES("confirmed")) < 0) {
        page_push(session, retire_page, argument);
        return;
    }
    heroes_delete(&roster, argument, &error);
    scene_go(session, NULL);
    page_push(session, heroes_page, "");
    report(session, &error);
}

void import_command(Session *session, const char *argument) {
    // A made-up clock must not buy decades of the server's time.
    const int64_t longest_backlog = (int64_t)30 * 24 * 3600 * TICKS_PER_SECOND;
    const char *source = word(session->voice, "heroes.import.file");
    Roster roster = lobby_roster(session->lobby, session->player);
    GError *error = NULL;
    SavedHero saved;
    g_autoptr(json_t) json = json_from_text(source, argument, strlen(argument), &error);
    if (json && hero_from_json(roster.rules, source, json, &saved, &error) &&
        heroes_have_room(session, &error)) {
        saved.clock =
            session->lobby->online ? MAX(saved.clock, roster_now() - longest_backlog) : saved.clock;
        if (heroes_add(&roster, &saved, &error))
            notify(session, TONE_GOOD, say(session->voice, "heroes.imported", "name", saved.name));
    }
    report(session, &error);
}
