// The player's settings.
#pragma once

#include "screen/scene.h"

extern const Route SETTINGS_ROUTES[];

// The mode of a quick duel.
Mode settings_mode(const Session *session);
