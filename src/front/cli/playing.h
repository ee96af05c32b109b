// Opening a session from the command line.
#pragma once

#include "front/cli/options.h"

// Plays in the terminal, beginning with a command such as "/gauntlet".
bool play_from(const Call *call, const char *command, GError **error);
