// What all the sessions of one process share.
#pragma once

#include "play/game.h"
#include "store/heroes.h"

#define LOCAL_PLAYER "local"

typedef struct {
    const Game *game;
    Store *store;
    GHashTable *tables; // the matches that somebody has open, by id
    bool online;        // players are visitors: they can meet friends, and have limits
    // Says that a watcher's match has changed. May be NULL.
    void (*notify)(void *context, void *watcher);
    void *context;
} Lobby;

// For each visitor.
enum { MAX_HEROES = 20, MAX_OPEN_MATCHES = 20, MAX_KEPT_MATCHES = 200 };

static inline Lobby lobby_new(const Game *game, Store *store) {
    return (Lobby){game, store, g_hash_table_new(g_str_hash, g_str_equal)};
}

// Its sessions must have been freed.
static inline void lobby_clear(Lobby *lobby) {
    g_clear_pointer(&lobby->tables, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lobby, lobby_clear)

static inline Roster lobby_roster(const Lobby *lobby, const char *player) {
    return (Roster){lobby->store, &lobby->game->content->adventure, player};
}
