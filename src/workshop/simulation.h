// Many matches, on several cores. Match i has seed + i, so any split of the work adds up the same.
#pragma once

#include "ai/arena.h"
#include "game/game.h"

typedef struct {
    Mode mode;
    const char *players[SIDE_COUNT]; // a bot's name, or an outside program's command
    uint64_t seed;
    int64_t games;
    int jobs;
    void (*show_progress)(int64_t done, int64_t games); // may be NULL
    void (*show_forfeit)(const char *why);
} Simulation;

bool simulation_run(const Game *game, const Simulation *simulation, Tally *tally, GError **error);

json_t *simulation_report(const Simulation *simulation, const Tally *tally);

// Adds a report to a tally. The first one read fills in `simulation`, and borrows its strings.
bool simulation_read_report(const char *source, json_t *report, Simulation *simulation,
                            Tally *tally, GError **error);

// The 95% Wilson interval of a share.
void confidence_interval(int64_t part, int64_t whole, double *low, double *high);
