// A run between its duels.
#pragma once

#include "screen/scene.h"

// /run ID
void run_scene_open(Session *session, const char *argument);
