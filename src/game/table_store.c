#include "game/table_store.h"

#include "content/action_json.h"
#include "game/record.h"
#include "game/stakes.h"
#include "store/matches.h"

// The state is written at every choice, so what is as it began is left out.
static json_t *unless_least(int value, int least) {
    return value == least ? NULL : json_integer(value);
}

static json_t *side_to_json(const Table *table, Side side) {
    const TableState *state = &table->state;
    const Remarks *remarks = &state->remarks[side];
    const Match *match = table->match;
    json_t *choice = state->chosen[side]
                         ? action_to_json(&state->choice[side], match->plan.mode, match->rules)
                         : NULL;
    return json_pack(
        "{si so* so* so* ss* so*}", "clock_ms", state->clock_ms[side], "spent_ms",
        unless_least(state->spent_ms[side], 0), "score", unless_least(state->terms.score[side], 0),
        "remarks", unless_least(remarks->count, 0), "remark",
        remarks->count > 0 ? REMARK_NAMES.all[remarks->latest] : NULL, "choice", choice);
}

static json_t *state_to_json(const Table *table) {
    const TableState *state = &table->state;
    // A path need not be UTF-8.
    g_autofree char *record =
        table->record_path ? g_filename_to_uri(table->record_path, NULL, NULL) : NULL;
    json_t *json = json_pack(
        "{sb so* so* ss* ss* ss* sO* so so}", "timed", state->terms.timed, "public",
        state->terms.public ? json_true() : NULL, "best_of", unless_least(state->terms.best_of, 1),
        "rematch", unless_empty(state->rematch), "stake", unless_empty(table->match->plan.stake),
        "record_file", record, "spoils", table->spoils, "a", side_to_json(table, SIDE_A), "b",
        side_to_json(table, SIDE_B));
    if (state->guess != NO_GUESS) {
        json_put(json, "guess", json_string(table->match->brain->styles[state->guess].id));
        json_put(json, "guess_turn", json_integer(state->guess_turn));
    }
    record_put_forfeit(json, table->match);
    return json;
}

static int int_or(Node node, int least, int most) {
    return node_is_set(node) ? node_int(node, least, most) : least;
}

static const char *text_or_empty(Node node) { return node_is_set(node) ? node_string(node) : ""; }

static void read_side(Node node, Table *table, Side side) {
    TableState *state = &table->state;
    Node choice = node_get(node, "choice");
    state->clock_ms[side] = node_int_at(node, "clock_ms", 0, CLOCK_START_MS);
    state->spent_ms[side] = int_or(node_get(node, "spent_ms"), 0, CLOCK_START_MS);
    state->terms.score[side] = int_or(node_get(node, "score"), 0, MAX_BEST_OF);
    state->remarks[side].count = int_or(node_get(node, "remarks"), 0, REMARKS_A_TURN);
    if (state->remarks[side].count > 0)
        state->remarks[side].latest = node_name(node_get(node, "remark"), &REMARK_NAMES);
    state->chosen[side] = node_is_set(choice);
    if (state->chosen[side])
        state->choice[side] = record_read_choice(choice, table->match, side);
}

static void read_state(Node root, Table *table) {
    const Brain *brain = table->match->brain;
    TableState *state = &table->state;
    Node guess = node_get(root, "guess");
    Node public = node_get(root, "public");
    Node spoils = node_get(root, "spoils");
    state->terms.timed = node_bool(node_get(root, "timed"));
    state->terms.public = node_is_set(public) && node_bool(public);
    state->terms.best_of = int_or(node_get(root, "best_of"), 1, MAX_BEST_OF);
    state->guess = id_find(brain->styles, sizeof(Style), brain->style_count, text_or_empty(guess));
    state->guess_turn = int_or(node_get(root, "guess_turn"), 1, MAX_TURN_LIMIT);
    g_strlcpy(state->rematch, text_or_empty(node_get(root, "rematch")), MATCH_ID_SIZE);
    g_strlcpy(table->match->plan.stake, text_or_empty(node_get(root, "stake")), STAKE_SIZE);
    table->record_path =
        g_filename_from_uri(text_or_empty(node_get(root, "record_file")), NULL, NULL);
    table->spoils = json_incref(spoils.json);
    node_accept(spoils);
    for_each_side(side)
        read_side(node_get(root, SIDE_NAMES.all[side]), table, side);
    record_read_forfeit(root, table->match);
}

static bool write_row(const Table *table, Change change, GError **error) {
    const Match *match = table->match;
    const Seat *seats = match->plan.seats;
    g_autofree char *opponent = match_opponent_key(&match->plan);
    g_autoptr(json_t) state = state_to_json(table);
    MatchRow row = {.id = table->id,
                    .revision = table->revision,
                    .players = {table->state.players[SIDE_A], table->state.players[SIDE_B]},
                    .invitee = table->state.invitee,
                    .mode = MODE_NAMES.all[match->plan.mode],
                    .opponent = opponent,
                    .champions = {seats[SIDE_A].champion, seats[SIDE_B].champion},
                    .hero = seats[match_person(&match->plan)].hero,
                    .result = record_result(&match->now),
                    .turns = match->now.turn,
                    .now = lobby_now(table->lobby),
                    .state = state};
    Store *store = table->lobby->store;
    return table->revision == 0      ? matches_add(store, &row, error)
           : change == CHANGED_STATE ? matches_update_state(store, &row, error)
                                     : matches_update(store, &row, error);
}

static bool write_parts(const Table *table, Change change, GError **error) {
    const Match *match = table->match;
    Store *store = table->lobby->store;
    bool well = change != CHANGED_PLAN ||
                matches_put_part(store, table->id, 0, record_header(match), error);
    for (int i = change == CHANGED_PLAN ? 0 : match_length(match) - 1;
         well && i < match_length(match); i++)
        well = matches_put_part(store, table->id, i + 1, record_turn(match, match_turn(match, i)),
                                error);
    for (Side side = 0; well && side < SIDE_COUNT && !duel_is_over(&match->now); side++) {
        g_autofree char *mind = match_mind_to_text(match, side);
        well = !mind || matches_put_mind(store, table->id, (int)side, mind, error);
    }
    return well;
}

static bool settle(Table *table, GError **error) {
    bool well = true;
    json_decref(table->spoils);
    table->spoils = json_object();
    for (Side side = 0; well && side < SIDE_COUNT; side++)
        well = !*table->state.players[side] ||
               stakes_settle(&(Result){.lobby = table->lobby,
                                       .match_id = table->id,
                                       .match = table->match,
                                       .side = side,
                                       .player = table->state.players[side],
                                       .friend = table->state.players[other_side(side)],
                                       .spoils = table->spoils},
                             error);
    return well;
}

bool table_store_save(Table *table, Change change, GError **error) {
    Store *store = table->lobby->store;
    if (!*table->id)
        return true;
    if (!store_begin(store, error))
        return false;
    bool ends = (change == CHANGED_STANDING || change == CHANGED_TURN) &&
                duel_is_over(&table->match->now) && !table_has_empty_seat(table);
    bool saved = store_end(store,
                           (!ends || settle(table, error)) && write_row(table, change, error) &&
                               (change < CHANGED_TURN || write_parts(table, change, error)),
                           error);
    if (ends && !saved)
        g_clear_pointer(&table->spoils, json_decref);
    table->revision += saved;
    return saved;
}

static void copy_column(char *to, size_t size, const json_t *row, const char *column) {
    const char *text = row_text(row, column);
    g_strlcpy(to, text ? text : "", size);
}

static void read_row(const json_t *row, Table *table) {
    Seat *seats = table->match->plan.seats;
    table->revision = row_int(row, "revision");
    copy_column(table->state.players[SIDE_A], PLAYER_SIZE, row, "player_a");
    copy_column(table->state.players[SIDE_B], PLAYER_SIZE, row, "player_b");
    copy_column(table->state.invitee, PLAYER_SIZE, row, "invitee");
    copy_column(seats[SIDE_A].name, NAME_SIZE, row, "name_a");
    copy_column(seats[SIDE_B].name, NAME_SIZE, row, "name_b");
    match_mind_from_text(table->match, SIDE_A, row_text(row, "mind_a"));
    match_mind_from_text(table->match, SIDE_B, row_text(row, "mind_b"));
}

Match *table_store_peek(const Lobby *lobby, const char *id) {
    g_autoptr(json_t) row = matches_load(lobby->store, id, NULL);
    return row ? record_read(lobby->game, id, json_object_get(row, "record"), NULL) : NULL;
}

bool table_store_load(Table *table, GError **error) {
    Store *store = table->lobby->store;
    g_autoptr(json_t) row = matches_load(store, table->id, error);
    g_autoptr(GError) fault = NULL;
    if (!row)
        return false;
    table->match =
        record_read(table->lobby->game, table->id, json_object_get(row, "record"), &fault);
    if (table->match) {
        Node root = document_open(table->id, json_object_get(row, "state"));
        read_row(row, table);
        read_state(root, table);
        if (table->match->now.turn != row_int(row, "turns"))
            node_fault(root, "has lost some of its turns");
        document_close(root, &fault);
    }
    return !fault || store_damage(store, fault->message, error);
}

bool table_store_has_room(const Lobby *lobby, const char *player, GError **error) {
    if (!lobby->online)
        return true;
    MatchFilter beyond_limit = {
        .player = player, .only_unfinished = true, .skip = MAX_OPEN_MATCHES - 1, .count = 1};
    g_autoptr(json_t) rows = matches_list(lobby->store, &beyond_limit, error);
    return rows && (json_array_size(rows) == 0 ||
                    failure(error, ERROR_TOO_MANY_MATCHES, "%d", MAX_OPEN_MATCHES));
}
