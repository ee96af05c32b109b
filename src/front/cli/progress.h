// A progress bar on standard error, if that is a terminal.
#pragma once

#include <stdint.h>

// It is wiped once all is done.
void progress_show(int64_t done, int64_t all);
