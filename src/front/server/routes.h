// The HTTP interface, which only our own page uses:
//     GET  /, /m/ID and the files of web/
//     GET  /api/stream?tab=TAB[&match=ID][&lang=ko]   screens, as server-sent events
//     POST /api/input    {"tab", "text", "stamp"}     204 once it is stored
//     POST /api/preview  {"tab", "text"}              {"reading"}
#pragma once

#include "front/server/guard.h"
#include "front/server/streams.h"

typedef struct {
    Guard guard;
    Streams streams;
} Site;

// These take a Site as their untyped argument.
void routes_handle(struct evhttp_request *request, void *data);
void routes_deliver(void *site, const Parcel *parcel);

// Reads the body of a POST into an errand.
bool routes_read_command(const char *body, size_t length, Errand *errand, GError **error);
