// The pages of rules: "/rules [MODE]", "/champions [ID] [MODE]" and "/styles [MODE] [ID]".
#pragma once

#include "screen/scene.h"

extern const Route RULES_ROUTES[];
