// The thread that owns the store and every session, so that disk writes never hold up a socket.
// It works in batches with one commit each, and nothing leaves it before its commit.
#pragma once

#include "front/server/messages.h"
#include "game/game.h"

#include <event2/event.h>

typedef struct GameThread GameThread;

// `deliver` is called on the event loop for each thing that goes out.
GameThread *game_thread_start(const Game *game, Store *store, struct event_base *loop,
                              void (*deliver)(void *context, const Outgoing *outgoing),
                              void *context);

// Takes the message.
void game_thread_send(GameThread *thread, Incoming *incoming);

// Finishes what is waiting, and delivers what comes of it.
void game_thread_stop(GameThread *thread);
