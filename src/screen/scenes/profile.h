// A player's rating, records and habits, and what to practise next.
#pragma once

#include "screen/scene.h"

extern const Route PROFILE_ROUTES[];
