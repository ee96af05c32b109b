// A match that is being played. Every change is stored before it takes effect, so whatever a player
// has been shown survives a crash, and a failed save changes nothing.
#pragma once

#include "core/adventure/adventure.h"
#include "game/lobby.h"
#include "game/match.h"

enum {
    MATCH_ID_BYTES = 12,
    MATCH_ID_SIZE = 2 * MATCH_ID_BYTES + 1,
    PLAYER_SIZE = 65,
    NO_GUESS = -1,
    CLOCK_START_MS = 90000,
    CLOCK_GAIN_MS = 20000,
};

// What changes between turns.
typedef struct {
    char players[SIDE_COUNT][PLAYER_SIZE]; // empty for a bot, or a friend who has yet to come
    bool chosen[SIDE_COUNT];
    Action choice[SIDE_COUNT];
    bool timed;
    int clock_ms[SIDE_COUNT]; // as it stood when it last started or stopped
    int guess;                // the personality that side a has named
    char rematch[MATCH_ID_SIZE];
} TableState;

typedef struct {
    Lobby *lobby;
    char id[MATCH_ID_SIZE]; // empty for a match that is not stored
    Match *match;
    TableState live;
    gint64 clock_started[SIDE_COUNT];
    const Guest *guest; // plays side b in place of a bot; may be NULL
    Prize prize;
    GPtrArray *watchers;
} Table;

TableState table_state_new(const char *player);

// Takes the match. A table lasts while it is in use.
Table *table_create(Lobby *lobby, Match *match, const TableState *live, void *watcher,
                    GError **error);
Table *table_create_unstored(Lobby *lobby, Match *match, const char *player, void *watcher);
Table *table_open(Lobby *lobby, const char *id, void *watcher, GError **error);
// Takes up the match as another process has left it.
bool table_reload(Table *table, GError **error);

// Somebody is watching, or a clock is running, which walking away must not stop.
bool table_is_in_use(const Table *table);
void table_leave(Table *table, void *watcher);
void table_free(Table *table);

// NOBODY for an onlooker.
Side table_side_of(const Table *table, const char *player);

static inline bool table_is_friendly(const Table *table) {
    return !table->match->plan.seats[SIDE_B].is_bot && !table->guest;
}

static inline bool table_has_empty_seat(const Table *table) {
    return table_is_friendly(table) && !*table->live.players[SIDE_B];
}

static inline bool table_awaits_friend(const Table *table) {
    return table_has_empty_seat(table) && !duel_is_over(&table->match->now);
}

static inline bool table_was_cancelled(const Table *table) {
    return table_has_empty_seat(table) && duel_is_over(&table->match->now);
}

// Stores and adopts a changed copy of `live`.
bool table_amend(Table *table, const TableState *live, GError **error);

bool table_join(Table *table, const char *player, GError **error);

// The action must be legal. The turn is played as soon as both sides have chosen.
bool table_choose(Table *table, Side side, const Action *action, GError **error);
bool table_take_back(Table *table, Side side, GError **error);
bool table_resign(Table *table, Side side, GError **error);

// 0 while that side's clock is not running.
int table_time_left_ms(const Table *table, Side side);

// Ends the match if a clock has run out.
bool table_check_clocks(Table *table, GError **error);
