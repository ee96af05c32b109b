// What passes between the event loop, which owns the sockets, and the hall, which owns the games.
#pragma once

#include "game/table.h"
#include "text/catalogue.h"

enum {
    TAB_SIZE = 65,
    HTTP_FORBIDDEN = 403,
    HTTP_STALE = 409,
    HTTP_GONE = 410,
    HTTP_TOO_MANY = 429
};

typedef enum { ERRAND_ATTACH, ERRAND_DETACH, ERRAND_INPUT, ERRAND_PREVIEW, ERRAND_STOP } ErrandKind;

typedef struct {
    ErrandKind kind;
    char player[PLAYER_SIZE], tab[TAB_SIZE];
    gint64 stream;     // that is attached or detached
    Language language; // the browser's, for a new visit
    char *text;        // the input, or the match that a new visit opens; may be NULL
    char *stamp;       // may be NULL
    void *request;     // which awaits a reply, or NULL
} Errand;

// A reply to a request, or else an event for a stream.
typedef struct {
    void *request;
    int status;
    gint64 stream;
    char *text; // JSON; NULL for an empty reply, or to end the stream
} Parcel;

static inline void errand_free(Errand *errand) {
    g_free(errand->text);
    g_free(errand->stamp);
    g_free(errand);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Errand, errand_free)
