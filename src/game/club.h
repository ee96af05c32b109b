// A server's table of ratings, for those who have joined it.
#pragma once

#include "game/glicko.h"
#include "game/result.h"

// The stake of a match between two members.
#define CLUB_STAKE "club"

// Moves both ratings, and notes each side's in the spoils, as "rating_a" and "gain_a".
Settler club_settle;

// The members, best first: rows of `player`, `name`, `place`, `rating`, `deviation` and `matches`.
// They are the first so many, and `player` too.
json_t *club_table(const Lobby *lobby, const char *player, int count, GError **error);

// A row's rating, as certain as it is today.
Glicko club_rating_of(const Lobby *lobby, const json_t *row);
