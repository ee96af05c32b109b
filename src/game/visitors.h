// Taking things away from a server: only what nobody can come back for, or what its host asks.
#pragma once

#include "game/lobby.h"

enum { INVITATION_DAYS = 14, COOKIE_DAYS = 400 };

// Their unfinished matches with friends are forfeited, and stay in the friends' histories.
bool visitors_remove(Lobby *lobby, const char *player, GError **error);

// Deletes old invitations, and the visitors who have neither a cookie any more nor a private link.
bool visitors_expire(Lobby *lobby, GError **error);
