#include "store/heroes.h"

static json_t *key_of(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    g_autofree char *key = g_utf8_casefold(g_strstrip(plain), -1);
    return json_string(key);
}

static json_t *query_one(const Roster *roster, const char *sql, const char *name, GError **error) {
    g_autoptr(json_t) rows =
        store_query(roster->store, sql, json_pack("[so]", roster->player, key_of(name)), error);
    if (rows && json_array_size(rows) == 0)
        g_set_error_literal(error, FEINT_ERROR, ERROR_NO_HERO, name);
    return json_incref(json_array_get(rows, 0));
}

bool heroes_exists(const Roster *roster, const char *name, GError **error) {
    g_autoptr(json_t) row =
        query_one(roster, "SELECT key FROM heroes WHERE player = ? AND key = ?", name, error);
    return row != NULL;
}

bool heroes_load(const Roster *roster, const char *name, SavedHero *saved, GError **error) {
    g_autoptr(json_t) row =
        query_one(roster, "SELECT body FROM heroes WHERE player = ? AND key = ?", name, error);
    g_autoptr(json_t) json = row ? row_json(roster->store, row, "body", error) : NULL;
    g_autofree char *source = g_strdup_printf("%s: hero %s", store_path(roster->store), name);
    return json && hero_from_json(roster->rules, source, json, saved, error);
}

static bool write_hero(const Roster *roster, const char *sql, const SavedHero *saved,
                       GError **error) {
    g_autoptr(json_t) json = hero_to_json(roster->rules, saved);
    g_autofree char *body = json_to_text(json);
    return store_run(roster->store, sql,
                     json_pack("[sos]", roster->player, key_of(saved->name), body), error);
}

bool heroes_add(const Roster *roster, const SavedHero *saved, GError **error) {
    return write_hero(roster, "INSERT OR IGNORE INTO heroes VALUES (?1, ?2, ?3)", saved, error) &&
           (store_changed(roster->store) || failure(error, ERROR_NAME_TAKEN, "%s", saved->name));
}

bool heroes_update(const Roster *roster, const SavedHero *saved, GError **error) {
    return write_hero(roster, "UPDATE heroes SET body = ?3 WHERE player = ?1 AND key = ?2", saved,
                      error);
}

bool heroes_delete(const Roster *roster, const char *name, GError **error) {
    g_autoptr(json_t) row = query_one(
        roster, "DELETE FROM heroes WHERE player = ? AND key = ? RETURNING key", name, error);
    return row != NULL;
}

json_t *heroes_list(const Roster *roster, GError **error) {
    // One damaged hero must not hide the others, so it is listed under its key.
    return store_query(
        roster->store,
        "SELECT coalesce(hero ->> 'name', key) AS name, coalesce(hero ->> 'race', '?') AS race,"
        " coalesce(hero ->> 'class', '?') AS class, hero ->> 'level' AS level FROM"
        " (SELECT key, iif(json_valid(body), body, '{}') AS hero FROM heroes WHERE player = ?)"
        " ORDER BY key",
        json_pack("[s]", roster->player), error);
}
