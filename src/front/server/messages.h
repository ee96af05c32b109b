// What passes between the event loop, which owns the sockets, and the game thread.
#pragma once

#include "store/players.h"
#include "text/catalogue.h"

enum {
    TAB_SIZE = 65,
    HTTP_FORBIDDEN = 403,
    HTTP_STALE = 409,
    HTTP_GONE = 410,
    HTTP_TOO_MANY = 429
};

typedef enum {
    INCOMING_STREAM_OPENED,
    INCOMING_STREAM_CLOSED,
    INCOMING_INPUT,
    INCOMING_PREVIEW,
    INCOMING_LINK, // somebody, perhaps a chat app, has fetched a match's link
    INCOMING_WAKE, // a thought is finished
    INCOMING_STOP
} IncomingKind;

typedef struct {
    IncomingKind kind;
    char browser[PLAYER_SIZE], tab[TAB_SIZE];
    char *text;    // the input, the address that a new visit opens, or a match's id; may be NULL
    char *stamp;   // may be NULL
    void *request; // which awaits a reply, or NULL
    gint64 held_since;

    // Of a stream.
    gint64 stream;
    Language language; // the browser's
    char *site;        // what links begin with; may be NULL
    bool site_is_local, is_hidden, had_no_cookie;
} Incoming;

// A reply to a request, or else an event for a stream.
typedef struct {
    void *request;
    int status;
    gint64 stream;
    char *text;   // JSON; NULL for an empty reply, or to end the stream
    bool is_page; // the text is tags for the page's head instead
} Outgoing;

static inline Incoming *incoming_new(IncomingKind kind) {
    Incoming *incoming = g_new0(Incoming, 1);
    incoming->kind = kind;
    return incoming;
}

static inline void incoming_free(Incoming *incoming) {
    g_free(incoming->text);
    g_free(incoming->stamp);
    g_free(incoming->site);
    g_free(incoming);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Incoming, incoming_free)
