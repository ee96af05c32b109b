// The full-screen game.
#pragma once

#include "screen/session.h"

typedef struct {
    bool unicode, colour;
} TuiOptions;

// False, having done nothing, if the terminal is of no known kind.
bool tui_run(Session *session, TuiOptions options);
