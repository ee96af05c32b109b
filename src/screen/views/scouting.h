// A player's habits, as an opponent would note them.
#pragma once

#include "game/memoir.h"
#include "text/story.h"

void scouting_report(Voice *voice, const Memoir *memoir, GArray *lines);
