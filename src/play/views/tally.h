// A simulation's report, for a designer to read.
#pragma once

#include "play/screen.h"

void tally_show(Screen *screen, json_t *report);
