// The file that keeps a match's replay while it is played. It never takes another file's place.
#pragma once

#include "game/match.h"

// The file must be missing or empty, or else hold an earlier stage of this very match. With
// `is_new`, not even that.
bool record_file_keep(const Game *game, const Match *match, const char *path, bool is_new,
                      GError **error);
