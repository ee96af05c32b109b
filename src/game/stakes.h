// Everything that a match's result can change.
#pragma once

#include "game/result.h"

Settler stakes_settle;
