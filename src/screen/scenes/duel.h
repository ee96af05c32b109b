// The duel scene: a player at a table, from the invitation to the result.
#pragma once

#include "game/tables.h"
#include "screen/scenes/duel_scene.h"

// Takes the session's place at the table. The script may be NULL.
void duel_scene_enter(Session *session, Table *table, const Script *script);

// NULL in any other scene.
Table *duel_scene_table(const Session *session);
