// Duels with a hero at stake. The stake is the hero's id and, against a boss, its region.
#pragma once

#include "game/result.h"

// Gives side a the hero's race and class, and side b ones that the plan's seed picks.
bool hero_duel_plan(const Lobby *lobby, const char *player, const char *name, MatchPlan *plan,
                    GError **error);

// The same, where side b is the boss of the region in which the hero hunts.
bool hero_duel_plan_boss(const Lobby *lobby, const char *player, const char *name, MatchPlan *plan,
                         GError **error);

// The spoils are `experience` and `gold`, and a boss's `relic`.
Settler hero_duel_settle;
