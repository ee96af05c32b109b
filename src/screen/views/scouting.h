// A player's habits, as an opponent would note them.
#pragma once

#include "screen/views/memoir.h"

void scouting_report(Voice *voice, const Memoir *memoir, GArray *lines);
