// A match's end, as it is handed to whatever was at stake: a prize, a step of a run, a rating.
#pragma once

#include "game/lobby.h"
#include "game/match.h"

typedef struct {
    const Lobby *lobby;
    const char *match_id;
    const Match *match; // with its last turn and its ending
    Side side;
    const char *player;
    const char *friend; // empty against a bot
    json_t *spoils;     // an object to add to, which is stored for the result's screen
} Result;

// Runs once for each person in each stored match, in the transaction that ends it. If it fails, the
// match does not end.
typedef bool Settler(const Result *result, GError **error);
