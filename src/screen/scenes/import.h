// Importing a hero's file, under another name if its own will not do.
#pragma once

#include "screen/scene.h"

extern const Route IMPORT_ROUTES[];
