// The one middle layer: a player's commands in, screens out. Front ends know nothing else.
//
// Input is a number, which picks a choice; a /command, as choices and shortcuts carry; or a
// sentence, which the scene reads.
#pragma once

#include "screen/screen.h"
#include "screen/ways_in.h"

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

// Gets ready to read one, so that its first letter is not kept waiting.
void session_expect_sentence(Session *session);

// Lets time pass. Call it when a screen's refresh is due.
void session_tick(Session *session);

// Whether the screen with this stamp is still the one that input would act on.
bool session_is_current(const Session *session, const char *stamp);

bool session_has_quit(const Session *session);
Language session_language(const Session *session);

// The last failure that was more than a player's slip, such as a save that failed, or NULL.
GError *session_take_fault(Session *session);
