// Watching a hero, and the pages of its sheet.
#pragma once

#include "screen/scene.h"

extern const Route WATCH_ROUTES[];
