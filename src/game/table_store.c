#include "game/table_store.h"

#include "content/action_json.h"
#include "game/record.h"
#include "game/roster.h"
#include "store/matches.h"

enum { REMEMBERED_MATCHES = 3 };

static json_t *live_to_json(const Match *match, const TableState *live, const Duel *duel) {
    json_t *json = json_pack("{sb ss* ss* ss*}", "timed", live->timed, "guess",
                             live->guess == NO_GUESS ? NULL : BOT_NAMES.all[live->guess], "rematch",
                             *live->rematch ? live->rematch : NULL, "winner_by_forfeit",
                             duel->ending == END_FORFEIT ? record_result(duel) : NULL);
    for_each_side(side)
        json_put(json, SIDE_NAMES.all[side],
                 json_pack("{si so*}", "clock_ms", live->clock_ms[side], "choice",
                           live->chosen[side]
                               ? action_to_json(&live->choice[side], match->plan.mode, match->rules)
                               : NULL));
    return json;
}

static void read_live(Node root, Match *match, TableState *live) {
    const Names personalities = {BOT_NAMES.all, PERSONALITIES};
    Node guess = node_get(root, "guess");
    Node rematch = node_get(root, "rematch");
    live->timed = node_bool(node_get(root, "timed"));
    live->guess = node_is_set(guess) ? node_name(guess, &personalities) : NO_GUESS;
    g_strlcpy(live->rematch, node_is_set(rematch) ? node_string(rematch) : "", MATCH_ID_SIZE);
    for_each_side(side) {
        Node choice = node_get(node_get(root, SIDE_NAMES.all[side]), "choice");
        live->clock_ms[side] =
            node_int_at(node_get(root, SIDE_NAMES.all[side]), "clock_ms", 0, INT32_MAX);
        live->chosen[side] = node_is_set(choice);
        if (live->chosen[side])
            live->choice[side] = action_read(choice, match->plan.mode, match->rules);
    }
    record_read_forfeit(node_get(root, "winner_by_forfeit"), &match->now);
}

typedef bool (*RowWriter)(Store *store, const MatchRow *row, GError **error);

static bool write_row(const Table *table, const TableState *live, const Duel *duel, RowWriter write,
                      GError **error) {
    g_autofree char *opponent = match_opponent_key(&table->match->plan);
    g_autoptr(json_t) json = live_to_json(table->match, live, duel);
    MatchRow row = {table->id,
                    {live->players[SIDE_A], *live->players[SIDE_B] ? live->players[SIDE_B] : NULL},
                    MODE_NAMES.all[duel->mode],
                    opponent,
                    record_result(duel),
                    duel->turn,
                    json};
    return write(table->lobby->store, &row, error);
}

static bool write_turn(const Table *table, const Played *played, GError **error) {
    g_autoptr(json_t) json = record_turn(table->match, played);
    return matches_add_part(table->lobby->store, table->id, played->after.turn, json, error);
}

bool table_store_make_room(const Lobby *lobby, const char *player, GError **error) {
    if (!lobby->online)
        return true;
    MatchFilter beyond_limit = {player, .only_unfinished = true, .skip = MAX_OPEN_MATCHES - 1,
                                .count = 1};
    g_autoptr(json_t) rows = matches_list(lobby->store, &beyond_limit, error);
    return rows &&
           (json_array_size(rows) == 0 ||
            failure(error, ERROR_TOO_MANY_MATCHES, "%d", MAX_OPEN_MATCHES)) &&
           matches_trim(lobby->store, player, MAX_KEPT_MATCHES, error);
}

bool table_store_new(const Table *table, GError **error) {
    const Lobby *lobby = table->lobby;
    if (!store_begin(lobby->store, error))
        return false;
    g_autoptr(json_t) header = record_header(table->match);
    bool well = table_store_make_room(lobby, table->live.players[SIDE_A], error) &&
                write_row(table, &table->live, &table->match->now, matches_add, error) &&
                matches_add_part(lobby->store, table->id, 0, header, error);
    for (int i = 0; well && i < match_length(table->match); i++)
        well = write_turn(table, match_turn(table->match, i), error);
    return store_end(lobby->store, well, error);
}

bool table_store_change(Table *table, const TableState *live, const Duel *duel,
                        const Played *played, GError **error) {
    Store *store = table->lobby->store;
    if (!*table->id)
        return true;
    if (!store_begin(store, error))
        return false;
    const char *hero = table->match->plan.seats[SIDE_A].hero;
    Roster roster = lobby_roster(table->lobby, live->players[SIDE_A]);
    bool pays = played && duel->winner == SIDE_A && *hero;
    return store_end(store,
                     write_row(table, live, duel, matches_update, error) &&
                         (!played || write_turn(table, played, error)) &&
                         (!pays || roster_pay_duel(&roster, hero, 0, "", &table->prize, error)),
                     error);
}

Match *table_load(const Lobby *lobby, const char *id, TableState *live, GError **error) {
    g_autoptr(json_t) json = matches_load(lobby->store, id, error);
    g_autofree char *source = g_strdup_printf("%s: match %s", store_path(lobby->store), id);
    g_autoptr(Match) match =
        json ? record_read(lobby->game, source, json_object_get(json, "record"), error) : NULL;
    if (!match)
        return NULL;
    const char *second = row_text(json, "player_b");
    *live = table_state_new(row_text(json, "player_a"));
    g_strlcpy(live->players[SIDE_B], second ? second : "", PLAYER_SIZE);
    Node root = document_open(source, json_object_get(json, "live"));
    read_live(root, match, live);
    return document_close(root, error) ? g_steal_pointer(&match) : NULL;
}

void table_recall_habits(const Table *table) {
    const Rival *rival = content_rival(table->lobby->game->content, table->match->plan.rival);
    if (!rival || !rival->remembers || duel_is_over(&table->match->now))
        return;
    g_autofree char *opponent = match_opponent_key(&table->match->plan);
    MatchFilter filter = {table->live.players[SIDE_A], opponent, .count = REMEMBERED_MATCHES + 1};
    // A match that cannot be read is one that the rival has forgotten.
    g_autoptr(json_t) rows = matches_list(table->lobby->store, &filter, NULL);
    for (size_t i = json_array_size(rows); i-- > 0;) {
        const char *id = row_text(json_array_get(rows, i), "id");
        TableState live;
        g_autoptr(Match) earlier =
            g_strcmp0(id, table->id) != 0 ? table_load(table->lobby, id, &live, NULL) : NULL;
        if (earlier && earlier->plan.mode == table->match->plan.mode)
            match_recall(table->match, earlier);
    }
}
