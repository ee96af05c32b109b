// An open tab: its session, and the stream that its screens go to.
#pragma once

#include "front/server/messages.h"
#include "front/server/screen_json.h"
#include "screen/session.h"

typedef struct {
    Session *session;
    char browser[PLAYER_SIZE], tab[TAB_SIZE], player[PLAYER_SIZE];
    gint64 last_active, tick_due;
    bool is_retrying; // an input has met another process's lock, so its screen is not shown yet

    gint64 stream; // 0 while the browser is away
    char *site;
    bool site_is_local, is_hidden, had_no_cookie;
    LogCursor log;
    int words_sent; // the language whose words the page has, or -1
} Visit;

void visit_attach(Visit *visit, const Incoming *stream);

// Gives a visit the settings of another of its player's. Returns whether that changed any.
bool visit_take_settings(Visit *visit, const Visit *other);

// The screen as an event for the stream. Free it with g_free.
char *visit_event(Visit *visit, const Screen *screen);
