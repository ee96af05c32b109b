// The reports of simulations, for a designer to read.
#pragma once

#include "screen/screen.h"

void figures_show_report(Screen *screen, const json_t *report);
void figures_show_pairings(Screen *screen, const json_t *report);
void figures_show_ratings(Screen *screen, const json_t *report);
