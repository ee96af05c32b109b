#include "store/heroes.h"

// Takes the rows.
static json_t *only_row(json_t *rows, const char *name, GError **error) {
    g_autoptr(json_t) owned = rows;
    if (owned && json_array_size(owned) == 0)
        g_set_error_literal(error, FEINT_ERROR, ERROR_NO_HERO, name);
    return json_incref(json_array_get(owned, 0));
}

json_t *heroes_row(HeroShelf shelf, const char *name, GError **error) {
    return only_row(store_query(shelf.store,
                                "SELECT key, body FROM heroes WHERE player = ? AND key = ?",
                                json_pack("[so]", shelf.player, name_key(name)), error),
                    name, error);
}

bool heroes_add(HeroShelf shelf, const char *name, json_t *body, GError **error) {
    return store_run(shelf.store, "INSERT OR IGNORE INTO heroes VALUES (?, ?, ?)",
                     json_pack("[soO]", shelf.player, name_key(name), body), error) &&
           (store_changed(shelf.store) || failure(error, ERROR_NAME_TAKEN, "%s", name));
}

bool heroes_update(HeroShelf shelf, const char *name, json_t *body, GError **error) {
    return store_run(shelf.store, "UPDATE heroes SET body = ? WHERE player = ? AND key = ?",
                     json_pack("[Oso]", body, shelf.player, name_key(name)), error);
}

json_t *heroes_rows(HeroShelf shelf, int first, int count, GError **error) {
    return store_query(
        shelf.store, "SELECT key, body FROM heroes WHERE player = ? ORDER BY key LIMIT ? OFFSET ?",
        json_pack("[sii]", shelf.player, count, first), error);
}

int heroes_count(HeroShelf shelf, GError **error) {
    g_autoptr(json_t) row =
        store_row(shelf.store, "SELECT count(*) AS n FROM heroes WHERE player = ?",
                  json_pack("[s]", shelf.player), error);
    return row ? row_int(row, "n") : -1;
}

bool heroes_delete(HeroShelf shelf, const char *name, int64_t now, GError **error) {
    return store_run(shelf.store,
                     "INSERT INTO deleted_heroes (player, key, body, deleted)"
                     " SELECT player, key, body, ? FROM heroes WHERE player = ? AND key = ?",
                     json_pack("[Iso]", (json_int_t)now, shelf.player, name_key(name)), error) &&
           (store_changed(shelf.store) || failure(error, ERROR_NO_HERO, "%s", name)) &&
           store_run(shelf.store, "DELETE FROM heroes WHERE player = ? AND key = ?",
                     json_pack("[so]", shelf.player, name_key(name)), error);
}

bool heroes_forget_deleted(HeroShelf shelf, int64_t before, int kept, GError **error) {
    return store_run(
        shelf.store,
        "DELETE FROM deleted_heroes WHERE player = ?1 AND id NOT IN (SELECT id FROM"
        " deleted_heroes WHERE player = ?1 AND deleted >= ?2 ORDER BY id DESC LIMIT ?3)",
        json_pack("[sIi]", shelf.player, (json_int_t)before, kept), error);
}

json_t *heroes_deleted_rows(HeroShelf shelf, const char *name, int64_t since, int count,
                            GError **error) {
    return store_query(
        shelf.store,
        "SELECT id, key, body FROM deleted_heroes WHERE player = ?"
        " AND key = coalesce(?, key) AND deleted >= ? ORDER BY id DESC LIMIT ?",
        json_pack("[so?Ii]", shelf.player, name ? name_key(name) : NULL, (json_int_t)since, count),
        error);
}

json_t *heroes_take_deleted(HeroShelf shelf, int64_t id, GError **error) {
    return only_row(
        store_query(shelf.store,
                    "DELETE FROM deleted_heroes WHERE player = ? AND id = ? RETURNING key, body",
                    json_pack("[sI]", shelf.player, (json_int_t)id), error),
        "?", error);
}
