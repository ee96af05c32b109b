#include "game/lobby.h"

#include "game/table.h"

Lobby lobby_new(const Game *game, Store *store) {
    return (Lobby){
        game, store,
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)table_free),
        .world = &REAL_WORLD};
}

void lobby_clear(Lobby *lobby) { g_clear_pointer(&lobby->tables, g_hash_table_unref); }

static gboolean check_clocks(void *id, void *table, void *first_error) {
    GError **error = first_error;
    (void)id;
    table_check_clocks(table, *error ? NULL : error);
    return !table_is_in_use(table);
}

void lobby_check_clocks(Lobby *lobby, GError **error) {
    g_hash_table_foreach_remove(lobby->tables, check_clocks, error);
}
