// OLD: each file of scenes exports its routes from a header of its own instead.
#pragma once

#include "game/table.h"
#include "screen/scenes/settings.h"

void matchmaking_start(Session *session, Match *match, const TableState *live);
void duel_scene_go(Session *session, Table *table, const char *record);
