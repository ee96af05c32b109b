// The developers' benchmark. docs/performance.md holds its figures.
#pragma once

#include "game/match.h"

#include <math.h>

typedef struct {
    const Game *game;
    char *feint; // the program, beside this one
    char *home;  // an empty folder for each trial's saves
    json_t *results;
} Bench;

typedef void Trial(Bench *bench);

Trial time_solver, time_turns, time_bots, time_review, time_parser, time_engine; // rules.c
Trial time_terminal, time_store, time_server;

// Makes a function a trial, from whichever file it is in: `TRIAL("solve-36", time_solver)`.
#define TRIAL(name, run)                                                                           \
    __attribute__((constructor)) static void add_##run(void) { bench_add_trial(name, run); }
void bench_add_trial(const char *name, Trial *run);

// `peer` is NAN where there is none.
void record(Bench *bench, const char *name, const char *unit, double ours, double peer);

static inline double microseconds(void) { return (double)g_get_monotonic_time(); }

// What follows a key, up to the next quote, or NULL. Free it with g_free.
// The text after a key, up to its closing quote, or NULL.
static inline char *text_after(const char *json, const char *key) {
    const char *start = strstr(json, key);
    return start ? g_strndup(start + strlen(key), strcspn(start + strlen(key), "\"")) : NULL;
}

// Sorts an array of doubles.
double percentile(GArray *samples, double share);

double peak_megabytes(GPid pid);

// Has bots play a match to its end.
Match *play_out(const Bench *bench, Mode mode, Bot a, Bot b, uint64_t seed);
