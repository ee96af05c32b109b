// What all the sessions of one process share.
#pragma once

#include "game/game.h"
#include "game/roster.h"
#include "game/world.h"

#define LOCAL_PLAYER "local"

typedef struct {
    const Game *game;
    Store *store;
    GHashTable *tables; // the stored matches that are in use, by id
    bool online;        // players are visitors: they can meet friends, and have limits
    // Says that a watcher's match has changed, for one `player` or if NULL for all. May be NULL.
    void (*notify)(void *context, void *watcher, const char *player);
    void *context;
    const World *world;
} Lobby;

// For each visitor.
enum { MAX_HEROES = 20, MAX_OPEN_MATCHES = 20, MAX_KEPT_MATCHES = 200 };

Lobby lobby_new(const Game *game, Store *store);

// Its sessions must have been freed.
void lobby_clear(Lobby *lobby);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lobby, lobby_clear)

// Ends the matches in which a clock has run out, whether or not anybody is watching.
void lobby_check_clocks(Lobby *lobby, GError **error);

// In microseconds since 1970.
static inline int64_t lobby_now(const Lobby *lobby) { return lobby->world->now(); }

static inline uint64_t lobby_seed(const Lobby *lobby) { return world_seed(lobby->world); }

static inline Roster lobby_roster(const Lobby *lobby, const char *player) {
    return roster_new(lobby->store, lobby->game, lobby->world, player);
}
