#include "store/matches.h"

static bool write_row(Store *store, const char *sql, const MatchRow *row, GError **error) {
    return store_run(store, sql,
                     json_pack("[s i O  s s s  s? i I  s s  s s s]", row->id, row->revision,
                               row->state, row->players[0], row->players[1], row->invitee,
                               row->result, row->turns, (json_int_t)row->now, row->champions[0],
                               row->champions[1], row->mode, row->opponent, row->hero),
                     error) &&
           (store_changed(store) || failure(error, ERROR_MOVED_ON, "%s", row->id));
}

bool matches_add(Store *store, const MatchRow *row, GError **error) {
    return write_row(store,
                     "INSERT INTO matches (id, revision, state, player_a, player_b, invitee,"
                     " result, turns, updated, champion_a, champion_b, mode, opponent, hero)"
                     " VALUES (?, ? + 1, ?, ?, nullif(?, ''), nullif(?, ''),"
                     " ?, ?, ?, ?, ?, ?, ?, nullif(?, ''))",
                     row, error);
}

bool matches_update(Store *store, const MatchRow *row, GError **error) {
    return write_row(store,
                     "UPDATE matches SET revision = ?2 + 1, state = ?3, player_a = ?4,"
                     " player_b = nullif(?5, ''), invitee = nullif(?6, ''), result = ?7,"
                     " turns = ?8, updated = ?9, champion_a = ?10, champion_b = ?11"
                     " WHERE id = ?1 AND revision = ?2",
                     row, error);
}

bool matches_update_state(Store *store, const MatchRow *row, GError **error) {
    return write_row(
        store, "UPDATE matches SET revision = ?2 + 1, state = ?3 WHERE id = ?1 AND revision = ?2",
        row, error);
}

bool matches_touch(Store *store, const char *player, GError **error) {
    return store_run(store,
                     "UPDATE matches SET revision = revision + 1 WHERE result IS NULL"
                     " AND opponent = '" FRIEND_KEY "' AND (player_a = ?1 OR player_b = ?1)",
                     json_pack("[s]", player), error);
}

int matches_revision(Store *store, const char *id, GError **error) {
    g_autoptr(json_t) row =
        store_row(store, "SELECT revision FROM matches WHERE id = ?", json_pack("[s]", id), error);
    return row_int(row, "revision");
}

bool matches_put_part(Store *store, const char *id, int number, json_t *part, GError **error) {
    return store_run(store, "REPLACE INTO parts VALUES (?, ?, ?)",
                     json_pack("[sio]", id, number, part), error);
}

bool matches_put_mind(Store *store, const char *id, int side, const char *mind, GError **error) {
    return store_run(store, "REPLACE INTO minds VALUES (?, ?, ?)",
                     json_pack("[sis]", id, side, mind), error);
}

json_t *matches_load(Store *store, const char *id, GError **error) {
    // One statement, so that the row and its parts are of the same moment.
    g_autoptr(json_t) row =
        store_row(store,
                  "SELECT player_a, player_b, invitee, name_a, name_b, revision, turns, state,"
                  " (SELECT body FROM minds WHERE match = ?1 AND side = 0) AS mind_a,"
                  " (SELECT body FROM minds WHERE match = ?1 AND side = 1) AS mind_b,"
                  " (SELECT '[' || group_concat(body) || ']' FROM"
                  "  (SELECT body FROM parts WHERE match = ?1 ORDER BY number)) AS parts"
                  " FROM listed_matches WHERE id = ?1",
                  json_pack("[s]", id), error);
    if (row && json_object_size(row) == 0)
        g_set_error_literal(error, FEINT_ERROR, ERROR_NO_MATCH, id);
    g_autoptr(json_t) state = json_object_size(row) ? row_json(store, row, "state", error) : NULL;
    g_autoptr(json_t) parts = state ? row_json(store, row, "parts", error) : NULL;
    if (!parts)
        return NULL;
    json_object_set(row, "state", state);
    json_object_set(row, "record", json_array_get(parts, 0));
    json_array_remove(parts, 0);
    json_object_set(json_object_get(row, "record"), "turns", parts);
    return g_steal_pointer(&row);
}

json_t *matches_list(Store *store, const MatchFilter *filter, GError **error) {
    // The unfinished have indexes of their own, which a parameter could not pick.
    g_autofree char *sql = g_strconcat(
        "SELECT id, mode, opponent, name, champion, other_champion, hero, turns, kind, stake,"
        " unaccepted, outcome, updated FROM listed_seats"
        " WHERE player = ?1 AND NOT (unaccepted AND result NOTNULL)"
        "  AND opponent = coalesce(?4, opponent) AND kind = coalesce(?5, kind)"
        "  AND mode = coalesce(?6, mode) AND champion = coalesce(?7, champion)"
        "  AND outcome = coalesce(?8, outcome) AND (?9 IS NULL OR stake = ?9)",
        filter->only_unfinished ? " AND result IS NULL ORDER BY +updated" : " ORDER BY updated",
        " DESC LIMIT ?2 OFFSET ?3", NULL);
    return store_query(store, sql,
                       json_pack("[s i i s? s? s? s? s? s?]", filter->player, filter->count,
                                 filter->skip, filter->opponent, filter->kind, filter->mode,
                                 filter->champion, filter->outcome, filter->stake),
                       error);
}

json_t *matches_with_friends(Store *store, const char *player, GError **error) {
    return store_query(store,
                       "SELECT id, name, mode, turns, iif(has_chosen, 'theirs', 'yours') AS stage"
                       " FROM listed_seats WHERE player = ?1 AND result IS NULL AND other NOTNULL"
                       " UNION ALL SELECT id, name_a, mode, turns, 'offered'"
                       " FROM listed_matches WHERE invitee = ?1 AND result IS NULL",
                       json_pack("[s]", player), error);
}

json_t *matches_in_club(Store *store, bool challenges, int count, GError **error) {
    return store_query(
        store,
        "SELECT id, player_a, name_a, name_b, mode, timed, best_of FROM listed_matches"
        " WHERE result IS NULL AND iif(json_valid(state), state ->> 'public', 0)"
        "  AND (player_b IS NULL) = ? AND +invitee IS NULL ORDER BY updated DESC LIMIT ?",
        json_pack("[bi]", challenges, count), error);
}

json_t *matches_stage(Store *store, const char *id, GError **error) {
    return store_row(store,
                     "SELECT player_a, name_a, name_b, mode, timed, best_of,"
                     " iif(player_b IS NULL, 'offered', 'begun') AS stage FROM listed_matches"
                     " WHERE id = ? AND opponent = 'bot.friend'"
                     "  AND (player_b NOTNULL OR result IS NULL)",
                     json_pack("[s]", id), error);
}

json_t *matches_records(Store *store, const char *player, GError **error) {
    return store_query(store, "SELECT opponent, wins, losses FROM records WHERE player = ?",
                       json_pack("[s]", player), error);
}

json_t *matches_score(Store *store, const char *player, const char *friend, GError **error) {
    return store_row(
        store, "SELECT wins, losses FROM records WHERE player = ? AND opponent = 'player.' || ?",
        json_pack("[ss]", player, friend), error);
}

bool matches_expire_invitations(Store *store, int64_t made_before, GError **error) {
    return store_run(store,
                     "DELETE FROM matches WHERE opponent = '" FRIEND_KEY "' AND player_b IS NULL"
                     " AND updated < ?",
                     json_pack("[I]", (json_int_t)made_before), error);
}
