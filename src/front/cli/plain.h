// Line-by-line play.
#pragma once

#include "screen/session.h"

typedef struct {
    bool ends_with_match; // stop at a match's result, as a script expects
    bool outlives_input;  // keep watching a hero after input has ended
} PlainOptions;

void plain_run(Session *session, PlainOptions options);
