// Server-sent events: one open response for each tab.
#pragma once

#include "front/server/game_thread.h"

#include <event2/http.h>

typedef struct {
    GameThread *games; // told of each stream that opens or closes
    GHashTable *open;  // by id
    gint64 last_id;
} Streams;

// Answers a request with a stream, and takes the message that says so.
void streams_open(Streams *streams, struct evhttp_request *request, Incoming *opened);

// NULL ends the stream. One that has already closed is passed over.
void streams_send(Streams *streams, gint64 id, const char *json);

// Sends a heartbeat down the quiet streams, by which a page knows that its stream is alive. Call it
// each second.
void streams_ping(Streams *streams);
