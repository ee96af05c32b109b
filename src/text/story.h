// The story of a turn.
#pragma once

#include "text/telling.h"

Narrator narrator_new(uint64_t seed);
void narrator_clear(Narrator *narrator);

// Turns must be told in order.
void story_tell(Narrator *narrator, Voice *voice, const Episode *episode, GArray *lines);
