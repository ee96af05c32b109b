// The journal: the monsters, relics and endings that a hero and its forebears have come across.
#pragma once

#include "screen/views/counsel.h"

// The first has the endings, and leads to the other two.
HeroPage journal_show, journal_show_relics, journal_show_monsters;
