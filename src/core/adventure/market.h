// The market: selling the bag, restocking, keeping gear up to level, and spending the rest.
#pragma once

#include "core/adventure/journey.h"

// What the hero is saving up for.
typedef struct {
    Spending kind;
    int price;
    int slot, grade; // for gear
} Wish;

Wish market_wish(const AdventureRules *rules, const Hero *hero);

void market_visit(Journey *journey);
