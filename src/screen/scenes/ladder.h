// The ladder: beating a rival opens the next. "/ladder", and "/rival ID".
#pragma once

#include "screen/scene.h"

extern const Route LADDER_ROUTES[];
