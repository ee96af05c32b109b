// Experience and levels.
#pragma once

#include "core/adventure/journey.h"

// A hero grows most where it is already strong, so its roll and origin matter to the end.
Stat growth_raise_a_stat(Hero *hero);

void growth_gain_experience(Journey *journey, int reward);
