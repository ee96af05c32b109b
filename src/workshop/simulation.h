// Many matches, on several cores. Match i has seed + i, so any split of the work adds up the same.
#pragma once

#include "ai/arena.h"
#include "game/game.h"

// Whoever waits for a simulation. Its functions are never called two at a time.
typedef struct {
    Language language;
    void (*progress)(void *context, int64_t done, int64_t games);
    void (*forfeit)(void *context, const char *why); // once for each kind
    void *context;
} Audience;

typedef struct {
    Mode mode;
    const char *players[SIDE_COUNT]; // a bot's name, or an outside program's command
    int champions[SIDE_COUNT];
    uint64_t seed;
    int64_t games;
    int jobs;
    const char *record; // a folder for each match's replay; may be NULL
    const Audience *audience;
} Simulation;

// Adds to the tally.
bool simulation_run(const Game *game, const Simulation *simulation, Tally *tally, GError **error);

// The 95% Wilson interval of a share.
void confidence_interval(int64_t part, int64_t whole, double *low, double *high);
