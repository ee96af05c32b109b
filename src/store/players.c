#include "store/players.h"

static json_t *key_hash(const char *key) {
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
    return json_string(hash);
}

bool players_of_browser(Store *store, const char *browser, char player[PLAYER_SIZE],
                        GError **error) {
    g_autoptr(json_t) row = store_row(store, "SELECT player FROM browsers WHERE browser = ?",
                                      json_pack("[s]", browser), error);
    const char *moved = row_text(row, "player");
    g_strlcpy(player, moved ? moved : browser, PLAYER_SIZE);
    return row != NULL;
}

bool players_move_browser(Store *store, const char *browser, const char *player, GError **error) {
    return store_run(store, "REPLACE INTO browsers VALUES (?, ?)",
                     json_pack("[ss]", browser, player), error);
}

bool players_note_visit(Store *store, const char *player, int64_t now, GError **error) {
    return store_run(store,
                     "INSERT INTO players (player, seen) VALUES (?, ?)"
                     " ON CONFLICT DO UPDATE SET seen = max(seen, excluded.seen)",
                     json_pack("[sI]", player, (json_int_t)now), error);
}

#define FIND_WHERE                                                                                 \
    "SELECT player, name, in_club,"                                                                \
    " EXISTS (SELECT * FROM keys WHERE keys.player = players.player) AS has_key FROM players "     \
    "WHERE "

json_t *players_find(Store *store, const char *player, GError **error) {
    return store_row(store, FIND_WHERE "player = ?", json_pack("[s]", player), error);
}

json_t *players_find_by_name(Store *store, const char *name, GError **error) {
    return store_row(store, FIND_WHERE "name_key = ?", json_pack("[o]", name_key(name)), error);
}

json_t *players_find_by_start(Store *store, const char *start_of_id, GError **error) {
    return store_row(store, FIND_WHERE "instr(player, ?) = 1 GROUP BY NULL HAVING count(*) = 1",
                     json_pack("[o]", name_key(start_of_id)), error);
}

json_t *players_find_by_key(Store *store, const char *key, GError **error) {
    return store_row(store, FIND_WHERE "player = (SELECT player FROM keys WHERE hash = ?)",
                     json_pack("[o]", key_hash(key)), error);
}

bool players_rename(Store *store, const char *player, const char *name, int64_t now,
                    GError **error) {
    return players_note_visit(store, player, now, error) &&
           store_run(store, "UPDATE OR IGNORE players SET name = ?, name_key = ? WHERE player = ?",
                     json_pack("[sos]", name, name_key(name), player), error) &&
           (store_changed(store) || failure(error, ERROR_NAME_TAKEN, "%s", name));
}

bool players_set_in_club(Store *store, const char *player, bool in_club, GError **error) {
    return store_run(store, "UPDATE players SET in_club = ? WHERE player = ?",
                     json_pack("[bs]", in_club, player), error);
}

bool players_add_key(Store *store, const char *player, const char *key, GError **error) {
    return store_run(store, "INSERT INTO keys VALUES (?, ?)",
                     json_pack("[os]", key_hash(key), player), error);
}

// Its row is kept, since a browser with none would be whoever it began as.
#define SIGN_OUT "UPDATE browsers SET player = lower(hex(randomblob(32))) WHERE player = ?1"

bool players_revoke(Store *store, const char *player, const char *kept_browser, const char *nobody,
                    GError **error) {
    g_autoptr(json_t) values = json_pack("[sss]", player, kept_browser, nobody);
    return store_run(store, "DELETE FROM keys WHERE player = ?", json_incref(values), error) &&
           store_run(store, SIGN_OUT " AND browser != ?2", json_incref(values), error) &&
           store_run(store, "INSERT OR IGNORE INTO browsers SELECT ?1, ?3 WHERE ?1 != ?2",
                     json_incref(values), error);
}

#define COUNTS                                                                                     \
    " (SELECT count(*) FROM heroes WHERE heroes.player = one.player) AS heroes,"                   \
    " (SELECT count(*) FROM matches WHERE player_a = one.player OR player_b = one.player)"         \
    "  AS matches"

json_t *players_belongings(Store *store, const char *player, GError **error) {
    return store_row(store,
                     "SELECT" COUNTS ", (SELECT count(*) FROM keys WHERE player = ?1) AS keys,"
                     " (SELECT count(*) FROM daily_puzzles WHERE player = ?1) + coalesce("
                     "  (SELECT played FROM endless_puzzles WHERE player = ?1), 0) AS puzzles"
                     " FROM (SELECT ?1 AS player) AS one",
                     json_pack("[s]", player), error);
}

json_t *players_list(Store *store, GError **error) {
    return store_query(store,
                       "SELECT player, name, seen / 1000000 AS seen, in_club," COUNTS
                       " FROM players AS one ORDER BY name_key NULLS LAST, seen DESC",
                       NULL, error);
}

json_t *players_lost(Store *store, int64_t seen_before, GError **error) {
    return store_query(
        store,
        "SELECT player FROM players WHERE seen < ? AND player NOT IN (SELECT player FROM keys)",
        json_pack("[I]", (json_int_t)seen_before), error);
}

bool players_remove(Store *store, const char *player, GError **error) {
    static const char *const STEPS[] = {
        SIGN_OUT,
        "UPDATE matches SET player_a = '" GONE_PLAYER "', revision = revision + 1"
        " WHERE player_a = ? AND player_b != '" GONE_PLAYER "'",
        "UPDATE matches SET player_b = '" GONE_PLAYER "', revision = revision + 1"
        " WHERE player_b = ? AND player_a NOT IN ('', '" GONE_PLAYER "')",
        "DELETE FROM matches WHERE player_a = ?1 OR player_b = ?1 OR invitee = ?1",
    };
    g_autoptr(json_t) owned =
        store_query(store,
                    "SELECT format('DELETE FROM \"%w\" WHERE player = ?', tables.name) AS step"
                    " FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns"
                    " WHERE tables.type = 'table' AND columns.name = 'player'",
                    NULL, error);
    bool well = owned != NULL;
    for (size_t i = 0; well && i < G_N_ELEMENTS(STEPS); i++)
        well = store_run(store, STEPS[i], json_pack("[s]", player), error);
    for (size_t i = 0; well && i < json_array_size(owned); i++)
        well = store_run(store, row_text(json_array_get(owned, i), "step"),
                         json_pack("[s]", player), error);
    return well;
}
