// The names by which JSON and the command line refer to the adventure's enums.
#pragma once

#include "content/names.h"

enum { SHAPES = 8 };

extern const Names PASSIVE_NAMES, STAT_NAMES, ORIGIN_NAMES, BUILD_NAMES, SHAPE_NAMES, TALENT_NAMES,
    DOING_NAMES, QUEST_NAMES, SLOT_NAMES, NEWS_NAMES, PERK_NAMES, ORDER_NAMES, BOLDNESS_NAMES,
    SPENDING_NAMES, LOOK_NAMES, LEANING_NAMES, TALE_NAMES;
