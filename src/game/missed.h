// The forced wins that a player let slip in their latest matches.
#pragma once

#include "ai/puzzle.h"
#include "game/lobby.h"
#include "game/match.h"

typedef struct {
    GPtrArray *candidates;
    // Once one is found:
    const char *match_id;
    const Match *match;
    int turn; // those of the match that were played before it
    Puzzle puzzle;
} MissedWins;

bool missed_load(const Lobby *lobby, const char *player, MissedWins *missed, GError **error);
void missed_clear(MissedWins *missed);

// Looks for the latest that has not been put right. It leaves the store alone.
bool missed_find(MissedWins *missed);

bool missed_put_right(const Lobby *lobby, const char *player, const MissedWins *missed,
                      GError **error);
