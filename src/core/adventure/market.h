// The market: selling the bag, restocking potions and buying gear.
#pragma once

#include "core/adventure/journey.h"

void market_visit(Journey *journey);
