// The story of a turn.
#pragma once

#include "core/rng.h"
#include "text/episode.h"
#include "text/voice.h"

// Remembers what it has said, and draws variants from a generator that the rules never see.
typedef struct {
    Rng rng;
    GHashTable *last_said; // from a line of the catalogue to the turn on which it was used
    int same_move[SIDE_COUNT];
    Move last_move[SIDE_COUNT];
} Narrator;

Narrator narrator_new(uint64_t seed);
void narrator_clear(Narrator *narrator);

// Turns must be told in order.
void story_tell(Narrator *narrator, Voice *voice, const Episode *episode, GArray *lines);
