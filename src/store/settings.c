#include "store/settings.h"

json_t *settings_load(Store *store, const char *player, GError **error) {
    g_autoptr(json_t) rows = store_query(
        store, "SELECT json_group_object(key, value) AS body FROM settings WHERE player = ?",
        json_pack("[s]", player), error);
    return rows ? row_json(store, json_array_get(rows, 0), "body", error) : NULL;
}

bool settings_save(Store *store, const char *player, const char *key, const char *value,
                   GError **error) {
    return store_run(store, "REPLACE INTO settings VALUES (?, ?, ?)",
                     json_pack("[sss]", player, key, value), error);
}
