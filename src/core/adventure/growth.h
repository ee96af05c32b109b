// Experience and levels.
#pragma once

#include "core/adventure/journey.h"

void growth_gain_experience(Journey *journey, int reward);
