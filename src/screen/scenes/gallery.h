// A match between friends, as anybody with its link sees it: live, with only what both players can
// see, and once it is over, turn by turn with everything.
#pragma once

#include "screen/scene.h"

void gallery_command(Session *session, const char *argument); // ID
