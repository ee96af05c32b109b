// Matches, finished or not. Each turn is a row of its own, so saving one never rewrites the rest.
#pragma once

#include "store/store.h"

// The `opponent` of a match between two people.
#define FRIEND_KEY "bot.friend"

// What lists show of a match. Text that does not apply is empty.
typedef struct {
    const char *id;
    int revision; // as it was last read or written
    const char *players[2], *invitee;
    const char *mode, *opponent, *champions[2], *hero;
    const char *result; // "a", "b", "draw", or NULL while it goes on
    int turns;
    int64_t now;
    json_t *state; // whatever changes between turns
} MatchRow;

bool matches_add(Store *store, const MatchRow *row, GError **error);

// These fail with ERROR_MOVED_ON if another process has written the match since. A change of the
// state alone leaves its place in every list as it is, so a pending choice shows in none.
bool matches_update(Store *store, const MatchRow *row, GError **error);
bool matches_update_state(Store *store, const MatchRow *row, GError **error);

// Has a server that is running take up a player's unfinished matches afresh.
bool matches_touch(Store *store, const char *player, GError **error);

// 0 if there is no such match.
int matches_revision(Store *store, const char *id, GError **error);

// Part 0 is the header, and part n the nth turn.
bool matches_put_part(Store *store, const char *id, int number, json_t *part, GError **error);

bool matches_put_mind(Store *store, const char *id, int side, const char *mind, GError **error);

// An object of `player_a`, `player_b`, `invitee`, `name_a`, `name_b`, `mind_a`, `mind_b`,
// `revision`, `turns`, `state`, and `record`, which is the header with its turns.
json_t *matches_load(Store *store, const char *id, GError **error);

// What is NULL or false lets everything through.
typedef struct {
    const char *player;
    const char *opponent;
    bool only_unfinished;
    int skip, count;
    const char *kind; // "bot", "rival", "friend" or "hero"
    const char *mode, *champion, *outcome, *stake;
} MatchFilter;

// The latest first. Rows of `id`, `mode`, `opponent`, `name` (a friend's), `champion`,
// `other_champion`, `hero`, `turns`, `updated`, `kind`, `stake`, `unaccepted`, and
// `outcome`, which is "win", "loss", "draw" or "open".
json_t *matches_list(Store *store, const MatchFilter *filter, GError **error);

// A player's unfinished matches with friends, and the offers made to them.
// Rows of `id`, `name`, `mode`, `turns` and `stage`: "offered", "yours" or "theirs".
json_t *matches_with_friends(Store *store, const char *player, GError **error);

// The latest challenges that are open to the club, or else its matches under way. Rows of `id`,
// `player_a`, `name_a`, `name_b`, `mode`, `timed` and `best_of`.
json_t *matches_in_club(Store *store, bool challenges, int count, GError **error);

// Such a row for any match between friends, with a `stage` of "offered" or "begun". It is empty for
// one that was withdrawn, or never was.
json_t *matches_stage(Store *store, const char *id, GError **error);

// Rows of `opponent`, `wins` and `losses`. A friend is "player." and their id.
json_t *matches_records(Store *store, const char *player, GError **error);

// One such row, empty if they have yet to finish a match.
json_t *matches_score(Store *store, const char *player, const char *friend, GError **error);

// Deletes the invitations that nobody had accepted by this time.
bool matches_expire_invitations(Store *store, int64_t made_before, GError **error);
