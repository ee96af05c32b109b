#include "store/matches.h"

static bool write_row(Store *store, const char *sql, const MatchRow *row, GError **error) {
    g_autofree char *live = json_to_text(row->live);
    return store_run(store, sql,
                     json_pack("[s s s? s s i s? I s]", row->id, row->players[0], row->players[1],
                               row->mode, row->opponent, row->turns, row->result,
                               (json_int_t)g_get_real_time(), live),
                     error);
}

bool matches_add(Store *store, const MatchRow *row, GError **error) {
    return write_row(store, "INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)", row,
                     error);
}

static bool was_first(const Store *store, const char *id, GError **error) {
    return store_changed(store) || failure(error, ERROR_MOVED_ON, "%s", id);
}

bool matches_update(Store *store, const MatchRow *row, GError **error) {
    return write_row(store,
                     "UPDATE matches SET player_b = ?3, turns = ?6, result = ?7, live = ?9,"
                     // A pending choice must not show in the other player's history.
                     " updated = iif((player_b, turns, result) IS (?3, ?6, ?7), updated, ?8)"
                     " WHERE id = ?1 AND turns <= ?6 AND (result IS NULL OR result = ?7)",
                     row, error) &&
           was_first(store, row->id, error);
}

bool matches_add_part(Store *store, const char *id, int number, const json_t *part,
                      GError **error) {
    g_autofree char *body = json_to_text(part);
    return store_run(store, "INSERT OR IGNORE INTO parts VALUES (?, ?, ?)",
                     json_pack("[sis]", id, number, body), error) &&
           was_first(store, id, error);
}

json_t *matches_load(Store *store, const char *id, GError **error) {
    // One statement, so that the row and its parts are of the same moment.
    g_autoptr(json_t) rows =
        store_query(store,
                    "SELECT player_a, player_b, live, body FROM matches JOIN parts ON match = id"
                    " WHERE id = ? ORDER BY number",
                    json_pack("[s]", id), error);
    const json_t *first = json_array_get(rows, 0);
    if (rows && !first)
        g_set_error_literal(error, FEINT_ERROR, ERROR_NO_MATCH, id);
    g_autoptr(json_t) live = first ? row_json(store, first, "live", error) : NULL;
    g_autoptr(json_t) record = live ? row_json(store, first, "body", error) : NULL;
    if (!record)
        return NULL;
    g_autoptr(json_t) turns = json_array();
    for (size_t i = 1; i < json_array_size(rows); i++)
        if (json_array_append_new(turns, row_json(store, json_array_get(rows, i), "body", error)) !=
            0)
            return NULL;
    json_object_set(record, "turns", turns);
    return json_pack("{ss? ss? sO sO}", "player_a", row_text(first, "player_a"), "player_b",
                     row_text(first, "player_b"), "live", live, "record", record);
}

json_t *matches_list(Store *store, const MatchFilter *filter, GError **error) {
    return store_query(
        store,
        "SELECT id, mode, opponent, turns, updated / 1000000 AS updated,"
        " CASE WHEN result IS NULL THEN 'open' WHEN result = 'draw' THEN 'draw'"
        "  WHEN result = iif(player_a = ?1, 'a', 'b') THEN 'win' ELSE 'loss' END AS outcome"
        " FROM matches WHERE (player_a = ?1 OR player_b = ?1)"
        "  AND (?2 IS NULL OR opponent = ?2) AND (NOT ?3 OR result IS NULL)"
        "  AND NOT (opponent = 'bot.friend' AND player_b IS NULL AND result NOTNULL)" // cancelled
        " ORDER BY matches.updated DESC LIMIT ?4 OFFSET ?5",
        json_pack("[s s? i i i]", filter->player, filter->opponent, filter->only_unfinished,
                  filter->count, filter->skip),
        error);
}

json_t *matches_records(Store *store, const char *player, GError **error) {
    return store_query(store, "SELECT opponent, wins, losses FROM records WHERE player = ?",
                       json_pack("[s]", player), error);
}

bool matches_trim(Store *store, const char *player, int keep, GError **error) {
    return store_run(
        store,
        "WITH old AS (SELECT id, updated, iif(player_a = ?1, player_b, player_a) AS friend"
        "  FROM matches WHERE (player_a = ?1 OR player_b = ?1) AND result NOTNULL"
        "  ORDER BY updated DESC LIMIT -1 OFFSET ?2)"
        "DELETE FROM matches WHERE id IN (SELECT id FROM old WHERE friend IS NULL OR"
        "  (SELECT count(*) FROM matches WHERE (player_a = friend OR player_b = friend)"
        "   AND result NOTNULL AND updated > old.updated) >= ?2)",
        json_pack("[si]", player, keep), error);
}

bool matches_expire(Store *store, const char *spared_player, int64_t idle_seconds, GError **error) {
    return store_run(store,
                     "DELETE FROM matches WHERE result IS NULL AND player_a != ? AND updated < ?",
                     json_pack("[sI]", spared_player,
                               (json_int_t)(g_get_real_time() - idle_seconds * G_USEC_PER_SEC)),
                     error);
}
