// Matches, finished or not. Each turn is a row of its own, so saving one never rewrites the rest.
#pragma once

#include "store/store.h"

// What lists show of a match, and what changes between turns.
typedef struct {
    const char *id;
    const char *players[2]; // the second is NULL for a bot or an empty seat
    const char *mode, *opponent;
    const char *result; // "a", "b", "draw", or NULL while it goes on
    int turns;
    const json_t *live;
} MatchRow;

bool matches_add(Store *store, const MatchRow *row, GError **error);
bool matches_update(Store *store, const MatchRow *row, GError **error);

// Part 0 is the header, and part n turn n. Fails with ERROR_MOVED_ON if it is already there.
bool matches_add_part(Store *store, const char *id, int number, const json_t *part, GError **error);

// An object of `player_a`, `player_b`, `live`, and `record`, which is the header with its turns.
json_t *matches_load(Store *store, const char *id, GError **error);

typedef struct {
    const char *player;
    const char *opponent; // NULL for any
    bool only_unfinished;
    int skip, count;
} MatchFilter;

// The latest first: rows of `id`, `mode`, `opponent`, `turns`, `updated` and `outcome`, which is
// "win", "loss", "draw" or "open".
json_t *matches_list(Store *store, const MatchFilter *filter, GError **error);

// Rows of `opponent`, `wins` and `losses`.
json_t *matches_records(Store *store, const char *player, GError **error);

// Deletes a player's finished matches beyond the latest so many, unless they are among a
// friend's latest. The records stay.
bool matches_trim(Store *store, const char *player, int keep, GError **error);

// Deletes the unfinished matches of all but this player that have been idle for so many seconds.
bool matches_expire(Store *store, const char *spared_player, int64_t idle_seconds, GError **error);
