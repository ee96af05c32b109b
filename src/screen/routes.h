// Every part of the game that a session can reach.
#pragma once

#include "screen/scene.h"

// In the order in which the menu lists what is waiting.
extern const Area AREAS[];
