// Picking a champion, on the way to a match.
#pragma once

#include "screen/scene.h"

// The argument is the command that starts the match, which finds the pick with
// matchmaking_bring_champion.
void champion_pick_command(Session *session, const char *argument);
