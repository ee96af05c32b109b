// A server's visitors: their names, their browsers, and the keys of their private links.
#pragma once

#include "store/store.h"

// An id is 64 hexadecimal digits. A player who has gone leaves this one in their friends' matches.
enum { PLAYER_SIZE = 65 };
#define GONE_PLAYER "gone"

// Who a browser is. It is known by the hash of its cookie.
bool players_of_browser(Store *store, const char *browser, char player[PLAYER_SIZE],
                        GError **error);
bool players_move_browser(Store *store, const char *browser, const char *player, GError **error);

bool players_note_visit(Store *store, const char *player, int64_t now, GError **error);

// A row of `player`, `name`, `in_club` and `has_key`, which is empty if there is no such player.
// Names are the same whatever their letter case or width.
json_t *players_find(Store *store, const char *player, GError **error);
json_t *players_find_by_name(Store *store, const char *name, GError **error);
json_t *players_find_by_start(Store *store, const char *start_of_id, GError **error);
json_t *players_find_by_key(Store *store, const char *key, GError **error);

// Fails with ERROR_NAME_TAKEN.
bool players_rename(Store *store, const char *player, const char *name, int64_t now,
                    GError **error);
bool players_set_in_club(Store *store, const char *player, bool in_club, GError **error);

// Only a key's hash is stored.
bool players_add_key(Store *store, const char *player, const char *key, GError **error);

// Ends all of a player's keys, and signs out every browser but one. `nobody` is an unused id.
bool players_revoke(Store *store, const char *player, const char *kept_browser, const char *nobody,
                    GError **error);

// A row of `heroes`, `matches`, `puzzles` and `keys`, each a count.
json_t *players_belongings(Store *store, const char *player, GError **error);

// Rows of `player`, `name`, `seen` in seconds, `in_club`, `heroes` and `matches`.
json_t *players_list(Store *store, GError **error);

// Rows of the `player`s who have not been since this time, and have no key to come back by.
json_t *players_lost(Store *store, int64_t seen_before, GError **error);

// Deletes all that is theirs alone. A match with a friend stays the friend's.
bool players_remove(Store *store, const char *player, GError **error);
