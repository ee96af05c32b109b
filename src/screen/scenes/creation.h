// Making a hero, or a retiring hero's heir.
#pragma once

#include "screen/scene.h"

extern const Route CREATION_ROUTES[];
