// The threads on which bots, hints and reviews think. Each player has one thought at a time.
#pragma once

#include "game/lobby.h"

typedef struct Thinkers Thinkers;

// `wake` is called from another thread whenever there is something to collect. It may be NULL.
Thinkers *thinkers_new(const Lobby *lobby, void (*wake)(void *context), void *context);
void thinkers_free(Thinkers *thinkers);

// It waits for thinkers_start.
void thinkers_add(Thinkers *thinkers, const char *player, const Pondering *thought);
void thinkers_start(Thinkers *thinkers);

bool thinkers_are_busy_for(const Thinkers *thinkers, const char *player);

// Follows up the thoughts that are finished, and tells their players.
void thinkers_collect(Thinkers *thinkers);

// Waits until there is no thought left.
void thinkers_finish(Thinkers *thinkers);
