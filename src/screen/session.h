// The one middle layer: a player's commands in, screens out. Front ends know nothing else.
//
// Input is a number, which picks a choice; a /command, as choices and shortcuts carry; or a
// sentence, which the scene reads.
#pragma once

#include "game/lobby.h"
#include "game/match.h"
#include "screen/screen.h"

enum { MAX_INPUT_BYTES = 16 << 10 };

typedef struct Session Session;

// Starts at the menu. The player's saved language wins over `language` unless `insist` is set.
Session *session_new(Lobby *lobby, const char *player, Language language, bool insist,
                     GError **error);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

// Good until the session's next call.
Screen *session_screen(Session *session);

void session_input(Session *session, const char *input);

// What would come of a sentence, while it is being typed, or NULL. Free it with g_free.
char *session_preview(Session *session, const char *text);

// Lets time pass. Call it when a screen's refresh is due.
void session_tick(Session *session);

// Whether the screen with this stamp is still the one that input would act on.
bool session_is_current(const Session *session, const char *stamp);

bool session_has_quit(const Session *session);
const Content *session_content(const Session *session);
Language session_language(const Session *session);

// The last failure that was more than a player's slip, such as a save that failed, or NULL.
GError *session_take_fault(Session *session);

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
