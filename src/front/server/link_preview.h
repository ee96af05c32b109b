// What a chat app shows of a match's link. Asking changes nothing.
#pragma once

#include "game/lobby.h"

// Tags for the page's head, in the challenger's language if they chose one. NULL where there is no
// such match between friends. Free them with g_free.
char *link_preview(const Lobby *lobby, const char *id, Language language, GError **error);
