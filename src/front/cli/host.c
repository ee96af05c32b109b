// The commands for a server's host. All of them work while it runs.
#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "front/cli/printer.h"
#include "game/visitors.h"
#include "store/matches.h"
#include "store/players.h"

enum { SHORT_ID_LENGTH = 8 };

static void print_players(const Call *call, const json_t *rows) {
    g_autoptr(Screen) screen = screen_new(game_voice(call->game, call->language));
    Voice *voice = screen->voice;
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, NULL);
    block_head(table, "ID", word(voice, "players.name"), word(voice, "players.seen"),
               word(voice, "players.heroes"), word(voice, "club.matches"));
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        g_autoptr(GDateTime) seen = g_date_time_new_from_unix_local(row_int64(row, "seen"));
        g_autofree char *day = seen ? g_date_time_format(seen, "%F") : g_strdup("?");
        block_row(table, TONE_PLAIN,
                  format(voice, "%.*s", SHORT_ID_LENGTH, row_text(row, "player")),
                  row_text(row, "name") ? row_text(row, "name") : "-", format(voice, "%s", day),
                  number(voice, row_int(row, "heroes")), number(voice, row_int(row, "matches")));
    }
    print_situation(screen);
}

bool run_players(const Call *call, GError **error) {
    g_autoptr(Store) store = open_default_store(error);
    g_autoptr(json_t) rows = store ? players_list(store, error) : NULL;
    if (!rows)
        return false;
    if (call->options[OPTION_JSON])
        print_json(json_pack("{sO}", "players", rows));
    else if (json_array_size(rows) == 0)
        print_line(TONE_PLAIN, word(call->voice, "players.none"));
    else
        print_players(call, rows);
    return true;
}

// By name, or else by an id as the list shows it.
static json_t *find_player(const Call *call, Store *store, GError **error) {
    const char *asked = call->words[0];
    g_autoptr(json_t) row = players_find_by_name(store, asked, error);
    if (row && json_object_size(row) == 0 && strlen(asked) >= SHORT_ID_LENGTH) {
        json_decref(row);
        row = players_find_by_start(store, asked, error);
    }
    if (!row || json_object_size(row) > 0)
        return g_steal_pointer(&row);
    g_autofree char *safe = text_made_safe(asked);
    g_set_error_literal(error, FEINT_ERROR, ERROR_INVALID,
                        say(call->voice, "players.unknown", "name", safe));
    return NULL;
}

static void print_done(const Call *call, const char *key, const char *field, const char *name) {
    g_autofree char *safe = text_made_safe(name);
    if (call->options[OPTION_JSON])
        print_json(json_pack("{ss}", field, safe));
    else
        print_line(TONE_PLAIN, say(call->voice, key, "name", safe));
}

bool run_players_rename(const Call *call, GError **error) {
    g_autoptr(Store) store = open_default_store(error);
    g_autoptr(json_t) player = store ? find_player(call, store, error) : NULL;
    g_autoptr(GError) problem = NULL;
    char name[NAME_SIZE];
    if (!player)
        return false;
    if (!hero_name_take(call->words[1], name))
        return failure(error, ERROR_BAD_NAME, "%.100s", call->words[1]);
    const char *id = row_text(player, "player");
    if (players_rename(store, id, name, 0, &problem) && matches_touch(store, id, &problem))
        print_done(call, "players.renamed", "renamed", name);
    else if (problem->code == ERROR_NAME_TAKEN)
        return failure(error, ERROR_INVALID, "%s", say(call->voice, "players.taken", "name", name));
    else
        g_propagate_error(error, g_error_copy(problem));
    return !problem;
}

bool run_players_remove(const Call *call, GError **error) {
    g_autoptr(Store) store = open_default_store(error);
    g_autoptr(json_t) player = store ? find_player(call, store, error) : NULL;
    if (!player)
        return false;
    const char *id = row_text(player, "player");
    const char *name = row_text(player, "name") ? row_text(player, "name") : call->words[0];
    if (!call->options[OPTION_YES] &&
        !user_agrees(say(call->voice, "players.confirm", "name", name)))
        return failure(error, ERROR_INVALID, "%s", word(call->voice, "players.kept"));
    g_auto(Lobby) lobby = lobby_open(call->game, store, &REAL_WORLD);
    if (!visitors_remove(&lobby, id, error))
        return false;
    print_done(call, "players.removed", "removed", name);
    return true;
}

bool run_backup(const Call *call, GError **error) {
    // With the wrong FEINT_HOME, a copy of a new and empty store would pass for a backup.
    g_autofree char *folder = store_default_folder();
    g_autoptr(Store) store = store_exists(folder, error) ? store_open(folder, error) : NULL;
    if (!store || !store_back_up(store, call->words[0], error))
        return false;
    print_done(call, "backup.done", "backup", call->words[0]);
    return true;
}
