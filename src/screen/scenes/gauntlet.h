// The gauntlet: its front page, a run between duels, and what it adds to a duel.
#pragma once

#include "screen/scene.h"

extern const Route GAUNTLET_ROUTES[];

void gauntlet_waiting(Session *session, Screen *screen);
void gauntlet_overlay(Session *session, Screen *screen);
void gauntlet_result(Session *session, const Table *table, Screen *screen);
