// The first screen: one obvious thing to do, what is waiting, and the way to the rest.
#pragma once

#include "screen/scene.h"

extern const Route MENU_ROUTES[];
