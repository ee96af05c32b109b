// The commands for matches, friends and the club.
#pragma once

#include "screen/scenes/agenda.h"

extern const Route MATCH_ROUTES[];

void matches_waiting(Session *session, Screen *screen);
