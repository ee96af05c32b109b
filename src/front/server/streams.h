// Server-sent events: one open response for each tab.
#pragma once

#include "front/server/hall.h"

#include <event2/http.h>

typedef struct {
    Hall *hall;       // told of each stream that opens or closes
    GHashTable *open; // by id
    gint64 last_id;
} Streams;

// Answers a request with a stream, and takes the errand that attaches it.
void streams_open(Streams *streams, struct evhttp_request *request, Errand *errand);

// NULL ends the stream. One that has already closed is passed over.
void streams_send(Streams *streams, gint64 id, const char *json);

// Keeps proxies from closing quiet streams, and finds the readers that have gone.
void streams_ping(Streams *streams);
