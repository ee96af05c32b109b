#include "game/table.h"

#include "game/table_store.h"

TableState table_state_new(const char *player) {
    TableState live = {.clock_ms = {CLOCK_START_MS, CLOCK_START_MS}, .guess = NO_GUESS};
    g_strlcpy(live.players[SIDE_A], player, PLAYER_SIZE);
    return live;
}

static bool clock_runs(const Table *table, Side side) {
    return table->live.timed && !table->live.chosen[side] && !table_awaits_friend(table) &&
           !duel_is_over(&table->match->now);
}

static void start_clocks(Table *table) {
    table->clock_started[SIDE_A] = table->clock_started[SIDE_B] = g_get_monotonic_time();
}

// Clocks start afresh, so nobody loses the time for which the server was down.
static Table *table_new(Lobby *lobby, Match *match, const TableState *live, const char *id,
                        void *watcher) {
    Table *table = g_new(Table, 1);
    *table = (Table){lobby, .match = match, .live = *live, .watchers = g_ptr_array_new()};
    g_strlcpy(table->id, id, MATCH_ID_SIZE);
    g_ptr_array_add(table->watchers, watcher);
    start_clocks(table);
    if (*id) {
        g_hash_table_insert(lobby->tables, table->id, table);
        table_recall_habits(table);
    }
    return table;
}

Table *table_create_unstored(Lobby *lobby, Match *match, const char *player, void *watcher) {
    TableState live = table_state_new(player);
    return table_new(lobby, match, &live, "", watcher);
}

Table *table_create(Lobby *lobby, Match *match, const TableState *live, void *watcher,
                    GError **error) {
    g_autofree char *id = fresh_secret(MATCH_ID_BYTES);
    Table *table = table_new(lobby, match, live, id, watcher);
    if (table_store_new(table, error))
        return table;
    table_leave(table, watcher);
    return NULL;
}

Table *table_open(Lobby *lobby, const char *id, void *watcher, GError **error) {
    Table *table = g_hash_table_lookup(lobby->tables, id);
    if (table) {
        g_ptr_array_add(table->watchers, watcher);
        return table;
    }
    TableState live;
    Match *match = table_load(lobby, id, &live, error);
    return match ? table_new(lobby, match, &live, id, watcher) : NULL;
}

bool table_reload(Table *table, GError **error) {
    TableState live;
    Match *match = table_load(table->lobby, table->id, &live, error);
    if (!match)
        return false;
    match_free(table->match);
    table->match = match;
    table->live = live;
    table_recall_habits(table);
    return true;
}

void table_free(Table *table) {
    g_ptr_array_unref(table->watchers);
    match_free(table->match);
    g_free(table);
}

bool table_is_in_use(const Table *table) {
    return table->watchers->len > 0 || clock_runs(table, SIDE_A) || clock_runs(table, SIDE_B);
}

void table_leave(Table *table, void *watcher) {
    g_ptr_array_remove_fast(table->watchers, watcher);
    if (!table_is_in_use(table) && !g_hash_table_remove(table->lobby->tables, table->id))
        table_free(table);
}

Side table_side_of(const Table *table, const char *player) {
    Side side = 0;
    while (side < SIDE_COUNT && strcmp(table->live.players[side], player) != 0)
        side++;
    return side;
}

// The very arrival of a pending choice is one `player`'s business. NULL tells everybody.
static void notify(const Table *table, const char *player) {
    const Lobby *lobby = table->lobby;
    for (unsigned i = 0; lobby->notify && i < table->watchers->len; i++)
        lobby->notify(lobby->context, g_ptr_array_index(table->watchers, i), player);
}

static bool change(Table *table, const TableState *live, const Duel *duel, const Played *played,
                   GError **error) {
    if (!table_store_change(table, live, duel, played, error))
        return false;
    table->live = *live;
    if (played)
        match_append(table->match, played);
    table->match->now = *duel;
    return true;
}

bool table_amend(Table *table, const TableState *live, GError **error) {
    if (!change(table, live, &table->match->now, NULL, error))
        return false;
    notify(table, NULL);
    return true;
}

bool table_join(Table *table, const char *player, GError **error) {
    TableState live = table->live;
    g_strlcpy(live.players[SIDE_B], player, PLAYER_SIZE);
    start_clocks(table);
    return table_store_make_room(table->lobby, player, error) && table_amend(table, &live, error);
}

static bool forfeit(Table *table, Side winner, GError **error) {
    TableState live = table->live;
    Duel duel = table->match->now;
    live.chosen[SIDE_A] = live.chosen[SIDE_B] = false;
    duel_forfeit(&duel, winner);
    if (!change(table, &live, &duel, NULL, error))
        return false;
    notify(table, NULL);
    return true;
}

bool table_resign(Table *table, Side side, GError **error) {
    return forfeit(table, other_side(side), error);
}

static gint64 deadline(const Table *table, Side side) {
    return clock_runs(table, side)
               ? table->clock_started[side] + table->live.clock_ms[side] * G_TIME_SPAN_MILLISECOND
               : G_MAXINT64;
}

int table_time_left_ms(const Table *table, Side side) {
    return clock_runs(table, side)
               ? (int)MAX(
                     (deadline(table, side) - g_get_monotonic_time()) / G_TIME_SPAN_MILLISECOND, 1)
               : 0;
}

bool table_check_clocks(Table *table, GError **error) {
    gint64 a = deadline(table, SIDE_A);
    gint64 b = deadline(table, SIDE_B);
    return g_get_monotonic_time() < MIN(a, b) || forfeit(table,
                                                         a == b  ? NOBODY
                                                         : a > b ? SIDE_A
                                                                 : SIDE_B,
                                                         error);
}

// A bot draws from the seed and the turn alone, so a resumed match goes on as it would have.
static bool ask_opponent(Table *table, Action *action) {
    Match *match = table->match;
    int turns = match_length(match);
    if (!table->guest) {
        Rng rng = rng_stream(match->plan.seed, (uint64_t)turns + 1);
        *action = match_bot_action(match, match->plan.seats[SIDE_B].bot, SIDE_B, &rng);
        return true;
    }
    View view = view_of(&match->now, SIDE_B);
    Turn seen = turns > 0 ? match_episode(match, turns - 1, SIDE_B).turn : (Turn){0};
    return table->guest->choose(table->guest->context, &view, turns > 0 ? &seen : NULL, action);
}

static bool play_turn(Table *table, TableState *live, GError **error) {
    Played played = match_resolve(table->match, live->choice);
    for_each_side(side) {
        live->chosen[side] = false;
        live->clock_ms[side] = MIN(live->clock_ms[side] + CLOCK_GAIN_MS, CLOCK_START_MS);
    }
    if (!change(table, live, &played.after, &played, error))
        return false;
    start_clocks(table);
    notify(table, NULL);
    return true;
}

static bool change_choice(Table *table, const TableState *live, Side side, GError **error) {
    notify(table, live->players[side]);
    return change(table, live, &table->match->now, NULL, error);
}

bool table_choose(Table *table, Side side, const Action *action, GError **error) {
    TableState live = table->live;
    if (clock_runs(table, side))
        live.clock_ms[side] = table_time_left_ms(table, side);
    live.chosen[side] = true;
    live.choice[side] = *action;
    if (!table_is_friendly(table) && !live.chosen[SIDE_B] &&
        !ask_opponent(table, &live.choice[SIDE_B]))
        return forfeit(table, SIDE_A, error);
    if (!table_is_friendly(table) || live.chosen[other_side(side)])
        return play_turn(table, &live, error);
    return change_choice(table, &live, side, error);
}

bool table_take_back(Table *table, Side side, GError **error) {
    TableState live = table->live;
    if (!live.chosen[side])
        return true;
    live.chosen[side] = false;
    table->clock_started[side] = g_get_monotonic_time();
    return change_choice(table, &live, side, error);
}
