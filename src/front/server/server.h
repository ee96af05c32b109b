// The browser game.
#pragma once

#include "game/game.h"
#include "store/store.h"

typedef struct {
    const Game *game;
    Store *store;
    Voice *voice;       // for what the host is told
    const char *listen; // HOST:PORT, or NULL for the default
    const char *url;    // the address that players use, behind a proxy; may be NULL
    bool colour;
} ServerOptions;

// Serves until SIGTERM or SIGINT.
bool server_run(const ServerOptions *options, GError **error);
