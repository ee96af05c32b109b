// A player's runs, as they are stored. Each step is saved before it is shown.
#pragma once

#include "game/result.h"
#include "game/run.h"

// The highest tier that the player may begin, or 0 on an error.
int runs_tiers_open(const Lobby *lobby, const char *player, GError **error);

// The latest first, as an array of Run: those that are open, and a few that have ended.
GArray *runs_list(const Lobby *lobby, const char *player, GError **error);

// Fails with ERROR_NO_MATCH if the player has none by that id.
bool runs_load(const Lobby *lobby, const char *player, int64_t id, Run *run, GError **error);

// Today's, not yet begun: the same for everybody.
Run runs_daily(const Lobby *lobby);

// Starts and stores a run whose seed, tier, champion and day are set, and gives it its id.
bool runs_begin(const Lobby *lobby, const char *player, Run *run, GError **error);

// Returns whether it has changed the run.
typedef bool RunStep(const Content *content, Run *run, const char *argument);

// Loads a run by its id, takes a step and saves it, in one transaction. A step that is refused
// gives false with no error.
bool runs_step(const Lobby *lobby, const char *player, Run *run, RunStep *step,
               const char *argument, GError **error);

Settler runs_settle;
