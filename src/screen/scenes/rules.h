// The pages of rules: "/rules [MODE]", and "/champions [ID] [MODE]".
#pragma once

#include "screen/scene.h"

extern const Route RULES_ROUTES[];
