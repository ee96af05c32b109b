// The HTTP interface, which only our own page uses:
//     GET  the files of web/, and the page at any other path
//     GET  /api/stream?tab=TAB[&address=/rules][&lang=ko][&away=1]   screens, as server-sent events
//     POST /api/input    {"tab", "text", "stamp"}                    204 once it is stored
//     POST /api/preview  {"tab", "text"}                             {"reading"}
#pragma once

#include "front/server/guard.h"
#include "front/server/streams.h"

typedef struct {
    Guard guard;
    Streams streams;
    GHashTable *files;
} Site;

// These take a Site as their untyped argument.
void routes_handle(struct evhttp_request *request, void *data);
void routes_deliver(void *site, const Outgoing *outgoing);

// Reads the body of a POST into a message.
bool routes_read_command(const char *body, size_t length, Incoming *incoming);
