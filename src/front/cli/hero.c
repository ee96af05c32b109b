// feint hero ...
#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "front/cli/printer.h"
#include "game/lobby.h"
#include "game/roster.h"
#include "screen/views/sheet.h"
#include "text/chronicle.h"

#include <stdio.h>

static bool open_roster(const Call *call, Roster *roster, GError **error) {
    *roster = (Roster){open_default_store(error), &call->game->content->adventure, LOCAL_PLAYER};
    return roster->store != NULL;
}

static void close_roster(Roster *roster) { g_clear_pointer(&roster->store, store_close); }

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Roster, close_roster)

void print_hero(const Call *call, const Hero *before, const SavedHero *saved) {
    const AdventureRules *rules = &call->game->content->adventure;
    if (call->options[OPTION_JSON]) {
        print_json(sheet_summary(rules, saved));
        return;
    }
    g_autoptr(Screen) screen = screen_new(game_voice(call->game, call->language));
    g_autoptr(GArray) digest = lines_new();
    chronicle_digest(screen->voice, rules, before, &saved->hero, digest);
    print_lines(screen->voice, (const Line *)digest->data, (int)digest->len);
    sheet_show_vitals(screen, ROLE_MAIN, rules, saved);
    for (SheetPage page = 0; page < PAGE_COUNT; page++)
        sheet_show_page(screen, ROLE_MAIN, rules, &saved->hero, page);
    print_situation(screen);
}

bool run_hero_new(const Call *call, GError **error) {
    int origin[ORIGIN_KINDS];
    int64_t seed = (int64_t)fresh_seed();
    g_auto(Roster) roster = {0};
    if (!option_origins(call, origin, error) ||
        !option_number(call, OPTION_SEED, 0, MAX_SEED, &seed, error) ||
        !open_roster(call, &roster, error))
        return false;
    Hero hero = roster_roll(roster.rules, origin, (uint64_t)seed);
    SavedHero saved;
    if (!roster_create(&roster, call->words[0], &hero, &saved, error))
        return false;
    print_hero(call, &hero, &saved);
    return true;
}

bool run_hero_list(const Call *call, GError **error) {
    g_auto(Roster) roster = {0};
    g_autoptr(json_t) rows = open_roster(call, &roster, error) ? heroes_list(&roster, error) : NULL;
    if (!rows)
        return false;
    if (call->options[OPTION_JSON]) {
        print_json(json_pack("{sO}", "heroes", rows));
        return true;
    }
    g_autoptr(GArray) lines = lines_new();
    for (size_t i = 0; i < json_array_size(rows); i++)
        lines_add(lines, TONE_PLAIN,
                  join(call->voice, row_text(json_array_get(rows, i), "name"), "\t",
                       sheet_byline(call->voice, json_array_get(rows, i))));
    if (lines->len == 0)
        lines_add(lines, TONE_NOTE, word(call->voice, "heroes.none"));
    print_lines(call->voice, (const Line *)lines->data, (int)lines->len);
    return true;
}

bool run_hero_show(const Call *call, GError **error) {
    g_auto(Roster) roster = {0};
    CatchUp hero;
    if (!open_roster(call, &roster, error) ||
        !roster_catch_up(&roster, call->words[0], NULL, &hero, error))
        return false;
    print_hero(call, &hero.before, &hero.after);
    return true;
}

bool run_hero_export(const Call *call, GError **error) {
    g_auto(Roster) roster = {0};
    SavedHero saved;
    if (!open_roster(call, &roster, error) || !heroes_load(&roster, call->words[0], &saved, error))
        return false;
    print_json(hero_to_json(roster.rules, &saved));
    return true;
}

bool run_hero_import(const Call *call, GError **error) {
    const char *path = g_str_equal(call->words[0], "-") ? "/dev/stdin" : call->words[0];
    g_autoptr(json_t) json = json_from_file(path, error);
    g_auto(Roster) roster = {0};
    SavedHero saved;
    if (!json || !hero_from_json(&call->game->content->adventure, path, json, &saved, error))
        return false;
    if (call->word_count > 1 && !hero_name_clean(call->words[1], saved.name))
        return failure(error, ERROR_BAD_NAME, "%.100s", call->words[1]);
    if (!open_roster(call, &roster, error) || !heroes_add(&roster, &saved, error))
        return false;
    if (call->options[OPTION_JSON])
        print_json(sheet_summary(roster.rules, &saved));
    else
        print_line(TONE_PLAIN, say(call->voice, "heroes.imported", "name", saved.name));
    return true;
}

static bool player_agrees(const Call *call, const char *name) {
    // ㅛ is what the Y key types with the Korean keyboard on.
    const Names yes = NAMES("y", "yes", "ㅛ", "예", "네", "응");
    g_autoptr(GString) answer = g_string_new(NULL);
    g_autofree char *safe = text_made_safe(name);
    fprintf(stderr, "%s [y/N] ", say(call->voice, "hero.delete.ask", "name", safe));
    return read_line(answer, NAME_SIZE) && names_find(&yes, g_strstrip(answer->str)) >= 0;
}

bool run_hero_delete(const Call *call, GError **error) {
    const char *name = call->words[0];
    g_auto(Roster) roster = {0};
    if (!open_roster(call, &roster, error) || !heroes_exists(&roster, name, error))
        return false;
    if (!call->options[OPTION_YES] && !player_agrees(call, name))
        return failure(error, ERROR_INVALID, "%s",
                       say(call->voice, "hero.delete.kept", "name", name));
    if (!heroes_delete(&roster, name, error))
        return false;
    if (call->options[OPTION_JSON])
        print_json(json_pack("{ss}", "deleted", name));
    return true;
}
