// The club: a server's open challenges, its matches to watch, and its table.
#pragma once

#include "screen/scene.h"

void club_draw(Session *session, const char *argument, Screen *screen);
void club_member_command(Session *session, const char *argument); // on|off
