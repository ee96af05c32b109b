// Challenging a region's boss, and what a hero's duel has won.
#pragma once

#include "screen/scene.h"

extern const Route CHALLENGE_ROUTES[];

void challenge_show_spoils(Session *session, const Table *table, Screen *screen);
