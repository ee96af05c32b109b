// What both a front end and the scenes may ask of a session.
#pragma once

#include "game/lobby.h"
#include "game/match.h"

enum { MAX_INPUT_BYTES = 16 << 10 };

typedef struct Session Session;

const Content *session_content(const Session *session);

// Ways in, for a command line that skips the menu.

typedef struct {
    Mode mode;
    const char *opponent; // a bot's name, or NULL for a secret personality
    const Guest *guest;   // an outside program to play instead; may be NULL
    const char *hero;     // may be NULL
    const char *record;   // a file to keep the replay in; may be NULL
    uint64_t seed;
} DuelOrder;

bool session_start_duel(Session *session, const DuelOrder *order, GError **error);

// Without a name: the only hero, or else the roster.
bool session_watch_hero(Session *session, const char *name, GError **error);

// Takes the match. Opens at the report, or else at the first turn.
void session_review(Session *session, Match *match, Side side, bool report);
