// A bot's runs of the gauntlet. Run i has seed + i, so any split of the work adds up the same.
#pragma once

#include "game/run.h"

typedef struct {
    Run first; // not yet started; each of the others differs only in its seed
    Bot bot;
    int64_t games;
    int jobs;
} RunSeries;

// Plays a run that has been started, to its end. Returns how many turns that took, or -1.
int gauntlet_play(const Game *game, Run *run, Bot bot, GError **error);

json_t *gauntlet_simulate(const Game *game, const RunSeries *series, GError **error);
