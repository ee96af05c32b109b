// What both a front end and the scenes may ask of a session.
#pragma once

#include "game/lobby.h"
#include "game/match.h"

enum { MAX_INPUT_BYTES = 16 << 10 };

typedef struct Session Session;

const Content *session_content(const Session *session);

// Ways in, for a command line that skips the menu.

// Without a name: the only hero, or else the roster.
bool session_watch_hero(Session *session, const char *name, GError **error);

// Takes the match. Opens at the report, or else at the first turn.
void session_review(Session *session, Match *match, Side side, bool report);
