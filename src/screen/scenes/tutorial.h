// Playing the lessons: "/tutorial [MODE]", and "/lesson CHAMPION [MODE]".
#pragma once

#include "screen/scene.h"

extern const Route TUTORIAL_ROUTES[];
