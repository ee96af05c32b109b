// Heroes whose player has been away for long. Catching them up would stall a whole server.
#pragma once

#include "game/lobby.h"

// Has the lobby think the player's heroes up to date. Returns whether any were far behind.
bool backlog_work_off(const Lobby *lobby, const char *player);
