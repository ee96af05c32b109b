// The thread on which every game is played, so that search and disk writes never hold up a socket.
// It works in batches with one commit each, and nothing leaves it before its commit.
#pragma once

#include "front/server/errand.h"

#include <event2/event.h>

typedef struct Hall Hall;

// `deliver` is called on the event loop for each parcel.
Hall *hall_open(const Game *game, Store *store, struct event_base *loop,
                void (*deliver)(void *context, const Parcel *parcel), void *context);

// Takes the errand.
void hall_send(Hall *hall, Errand *errand);

// Finishes the errands that are waiting, and delivers what comes of them.
void hall_close(Hall *hall);
