#include "game/tables.h"

#include "game/referee.h"
#include "game/table_store.h"
#include "store/matches.h"

enum { REMEMBERED_MATCHES = 3 };

static void forget_stored(Table *table) {
    g_clear_pointer(&table->match, match_free);
    g_clear_pointer(&table->record_path, g_free);
    g_clear_pointer(&table->spoils, json_decref);
}

static void table_free(Table *table) {
    forget_stored(table);
    g_clear_error(&table->fault);
    g_ptr_array_unref(table->watchers);
    g_free(table);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

static Table *table_new(Lobby *lobby, const char *id) {
    Table *table = g_new(Table, 1);
    *table = (Table){.lobby = lobby, .watchers = g_ptr_array_new()};
    g_strlcpy(table->id, id, MATCH_ID_SIZE);
    return table;
}

// A bot that remembers goes over the player's last matches against them.
static bool recall_habits(const Table *table, GError **error) {
    Match *match = table->match;
    const Rival *rival = content_rival(table->lobby->game->content, match->plan.rival);
    Side person = match_person(&match->plan);
    if (!(rival ? rival->remembers : match->plan.remembers) || duel_is_over(&match->now) ||
        match->minds[other_side(person)])
        return true;
    g_autofree char *opponent = match_opponent_key(&match->plan);
    MatchFilter filter = {.player = table->state.players[person],
                          .opponent = opponent,
                          .mode = MODE_NAMES.all[match->plan.mode],
                          .count = REMEMBERED_MATCHES +
                                   (table->revision > 0)}; // once stored, it is listed too
    g_autoptr(json_t) rows = matches_list(table->lobby->store, &filter, error);
    for (size_t i = json_array_size(rows); i-- > 0;) {
        const char *id = row_text(json_array_get(rows, i), "id");
        Match *earlier = g_str_equal(id, table->id) ? NULL : table_store_peek(table->lobby, id);
        if (earlier)
            match_recall(match, earlier);
    }
    return rows != NULL;
}

static Table *keep(Table *table, void *watcher) {
    g_ptr_array_add(table->watchers, watcher);
    if (*table->id)
        g_hash_table_insert(table->lobby->tables, table->id, table);
    return table;
}

Table *tables_create_unstored(Lobby *lobby, Match *match, const TableState *state, void *watcher) {
    Table *table = table_new(lobby, "");
    table->match = match;
    table->state = *state;
    return keep(table, watcher);
}

Table *tables_create(Lobby *lobby, Match *match, const TableState *state, void *watcher,
                     GError **error) {
    g_autofree char *id = world_secret(lobby->world, MATCH_ID_BYTES);
    g_autoptr(Table) table = table_new(lobby, id);
    table->match = match;
    table->state = *state;
    if (!table_store_has_room(lobby, state->players[match_person(&match->plan)], error) ||
        !recall_habits(table, error) || !table_store_save(table, CHANGED_PLAN, error))
        return NULL;
    referee_announce(table);
    return keep(g_steal_pointer(&table), watcher);
}

Table *tables_open(Lobby *lobby, const char *id, void *watcher, GError **error) {
    Table *open = g_hash_table_lookup(lobby->tables, id);
    if (open)
        return keep(open, watcher);
    g_autoptr(Table) table = table_new(lobby, strlen(id) < MATCH_ID_SIZE ? id : "");
    return table_store_load(table, error) && recall_habits(table, error)
               ? keep(g_steal_pointer(&table), watcher)
               : NULL;
}

bool tables_reload(Table *table, GError **error) {
    g_autoptr(Table) stored = table_new(table->lobby, table->id);
    if (!table_store_load(stored, error) || !recall_habits(stored, error))
        return false;
    forget_stored(table);
    table->match = g_steal_pointer(&stored->match);
    table->record_path = g_steal_pointer(&stored->record_path);
    table->spoils = g_steal_pointer(&stored->spoils);
    table->state = stored->state;
    table->revision = stored->revision;
    referee_announce(table);
    return true;
}

// Walking away must not stop a clock.
static bool is_in_use(const Table *table) {
    return table->watchers->len > 0 || table->thinking ||
           (table->clocks_started && table_is_under_way(table));
}

void tables_leave(Table *table, void *watcher) {
    g_ptr_array_remove_fast(table->watchers, watcher);
    if (is_in_use(table))
        return;
    g_hash_table_remove(table->lobby->tables, table->id);
    table_free(table);
}

void tables_tend(Lobby *lobby, GError **error) {
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, lobby->tables);
    for (Table *table; g_hash_table_iter_next(&iterator, NULL, (void **)&table);) {
        g_autoptr(GError) problem = NULL;
        if (!referee_tend(table, &problem) && problem->code == ERROR_MOVED_ON) {
            g_clear_error(&problem);
            table->clocks_started &= tables_reload(table, &problem);
        }
        if (problem && !*error)
            *error = g_steal_pointer(&problem);
        if (!is_in_use(table)) {
            g_hash_table_iter_remove(&iterator);
            table_free(table);
        }
    }
}

void tables_catch_up(Lobby *lobby, GError **error) {
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, lobby->tables);
    for (Table *table; !*error && g_hash_table_iter_next(&iterator, NULL, (void **)&table);)
        // Only a match between friends is sure to have nobody thinking at it.
        if (table_is_friendly(table) &&
            matches_revision(lobby->store, table->id, error) > table->revision)
            tables_reload(table, error);
}

void tables_drop_all(Lobby *lobby) {
    GList *all = g_hash_table_get_values(lobby->tables);
    g_hash_table_remove_all(lobby->tables);
    g_list_free_full(all, (GDestroyNotify)table_free);
}

void tables_rename(const Lobby *lobby, const char *player, const char *name) {
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, lobby->tables);
    for (Table *table; g_hash_table_iter_next(&iterator, NULL, (void **)&table);) {
        Side side = table_side_of(table, player);
        if (side != NOBODY && table_is_friendly(table)) {
            g_strlcpy(table->match->plan.seats[side].name, name, NAME_SIZE);
            referee_announce(table);
        }
    }
}
