// A simulation's report as JSON. Reports of the same matchup add up, if no seed is in two of them.
#pragma once

#include "workshop/simulation.h"

typedef struct {
    json_t *matchup; // the mode, the players, their champions and a digest of the rules
    GArray *seeds;   // ranges of them, in order and apart
    Tally tally;
} Report;

// One with no games in it yet.
Report report_of(const Game *game, const Simulation *simulation);
void report_clear(Report *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Report, report_clear)

json_t *report_to_json(const Report *report);

// Adds a file to a report, which starts out zeroed.
bool report_add_file(Report *report, const char *path, GError **error);
