// A hero as a line of a list.
#pragma once

#include "game/roster.h"

// "Lv 3 Byte Human Null Checker"
const char *listing_byline(Voice *voice, const ListedHero *hero);

// The best of what its player has not seen, or NULL.
const char *listing_news(Voice *voice, const ListedHero *hero);
