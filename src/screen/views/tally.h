// A simulation's report, for a designer to read.
#pragma once

#include "screen/screen.h"

void tally_show(Screen *screen, json_t *report);
