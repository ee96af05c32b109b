// A player's matches, the latest first, with filters.
#pragma once

#include "screen/scene.h"

void history_page(Session *session, const char *argument, Screen *screen); // [FILTER...] [FIRST]

// Who one of matches_list's rows was against.
const char *history_opponent(Voice *voice, const json_t *row);
