// Meeting a ghost, a player's own or a friend's. All of it is in the argument, as profile_ghost
// writes it, so a link to it works on any server.
#pragma once

#include "screen/scene.h"

void ghost_page(Session *session, const char *argument, Screen *screen);
void ghost_duel(Session *session, const char *argument);
void ghost_open_file(Session *session, const char *text);
