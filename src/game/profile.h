// How a player is doing in one mode, worked out from their stored matches.
#pragma once

#include "ai/ghost.h"
#include "game/lobby.h"

enum { RATED_MATCHES = 200, STUDIED_MATCHES = 12, GHOST_LEAST_TURNS = 10 };

// On the scale of the opponents' levels, in tenths.
typedef struct {
    int count;
    int tenths[RATED_MATCHES + 1]; // before the first rated match, and after each
} Rating;

typedef struct {
    Mode mode;
    Rating rating;
    json_t *as, *against; // rows of `champion`, `wins`, `losses` and `draws`, the most played first
    Habits habits;
} Profile;

bool profile_load(const Lobby *lobby, const char *player, Mode mode, Profile *profile,
                  GError **error);
void profile_clear(Profile *profile);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Profile, profile_clear)

static inline int rating_now(const Rating *rating) { return rating->tenths[rating->count]; }
static inline int rating_level(const Rating *rating) { return (rating_now(rating) + 5) / 10; }

// The level of an even match for this player. A store that cannot be read gives a newcomer's.
int profile_level(const Lobby *lobby, const char *player, Mode mode);

static inline int profile_predictability(const Profile *profile) {
    return PERCENT * profile->habits.foreseen / MAX(profile->habits.turns, 1);
}

// "MODE CHAMPION LEVEL CODE", or NULL until there is enough to go by. Free it with g_free.
char *profile_ghost(const Lobby *lobby, const Profile *profile);
