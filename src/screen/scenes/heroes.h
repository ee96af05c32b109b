// The roster, and what can be done with one hero.
#pragma once

#include "screen/scene.h"

extern const Route HERO_ROUTES[];

// Adds a choice for each of the first few heroes who have news.
void heroes_waiting(Session *session, Screen *screen);

// Fails with ERROR_TOO_MANY_HEROES for a visitor whose roster is full.
bool heroes_have_room(const Session *session, GError **error);
