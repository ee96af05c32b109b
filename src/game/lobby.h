// What all the sessions of one process share.
#pragma once

#include "game/game.h"
#include "game/roster.h"
#include "game/world.h"

#define LOCAL_PLAYER "local"

// Work that is too long for the thread that everybody plays on. `work` must leave the store alone.
// `done` follows it on the store's thread, and may be NULL.
typedef struct {
    void (*work)(void *job);
    void (*done)(void *job);
    void *job;
} Pondering;

// What a server does for its lobby. A watcher is whatever opened a table: for a server, a session.
typedef struct Venue Venue;
struct Venue {
    void (*tell_watcher)(Venue *venue, void *watcher);
    void (*tell_player)(Venue *venue, const char *player);
    // Whether a watcher is this player, with the page in view.
    bool (*is_present)(Venue *venue, void *watcher, const char *player);
    void (*think)(Venue *venue, const char *player, const Pondering *thought);
    const char *(*browser_of)(Venue *venue, void *watcher);
    // Some of this player's browsers are now somebody else's.
    void (*recheck_browsers)(Venue *venue, const char *player);
};

typedef struct {
    const Game *game;
    Store *store;
    const World *world;
    GHashTable *tables; // the stored matches that are in use, by id
    bool online;        // players are visitors: they can meet friends, and have limits
    Venue *venue;       // NULL but on a server
} Lobby;

// For each visitor.
enum { MAX_HEROES = 20, MAX_OPEN_MATCHES = 20, MAX_KEYS = 50 };

Lobby lobby_open(const Game *game, Store *store, const World *world);

// Its sessions must have been freed.
void lobby_clear(Lobby *lobby);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lobby, lobby_clear)

// Thinks at once in a terminal. A server thinks on another thread once the command is over, and
// the player's sessions and their tables stand still until it is done, so the job may use them.
void lobby_think(const Lobby *lobby, const char *player, const Pondering *thought);

// Has a player's screens drawn again.
void lobby_tell(const Lobby *lobby, const char *player);

// In microseconds since 1970.
static inline int64_t lobby_now(const Lobby *lobby) { return lobby->world->now(); }

static inline uint64_t lobby_seed(const Lobby *lobby) { return world_seed(lobby->world); }

static inline Roster lobby_roster(const Lobby *lobby, const char *player) {
    return roster_new(lobby->store, lobby->game, lobby->world, player);
}
