// Relics: finding them, and wearing a few.
#pragma once

#include "core/adventure/journey.h"

bool relic_is_owned(const Hero *hero, int relic);
bool relic_is_worn(const Hero *hero, int relic);

// Whether any is left that a hero can come across, as it cannot a boss's trophy.
bool relics_remain(const AdventureRules *rules, const Hero *hero);

// Gives a relic that the hero lacks, who puts it on if a slot is free. `price` is for the news.
void relic_gain(Journey *journey, int relic, int price);

// Gives one of those that remain, likeliest one of the region's own.
void relic_draw(Journey *journey, int price);

// A victory's chance of one.
void relic_search(Journey *journey);

// Takes an owned relic off, or puts it on, if need be in place of the one worn longest.
void relic_toggle(Hero *hero, int relic);
