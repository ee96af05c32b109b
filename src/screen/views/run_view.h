// What a player sees of a run between its duels.
#pragma once

#include "game/run.h"
#include "screen/screen.h"

// The run as it stands, with the choices of its next step.
void run_show(Screen *screen, const Content *content, const Run *run);

// "Monk, tier 1, duel 3 of 8, 72% HP"
const char *run_summary(Voice *voice, const Content *content, const Run *run);
