// The duel scene: a player at a table, from the invitation to the result.
#pragma once

#include "game/tables.h"
#include "screen/scenes/duel_scene.h"
#include "screen/scenes/scenes.h" // OLD

// Takes the session's place at the table. The script may be NULL.
void duel_scene_enter(Session *session, Table *table, const Script *script);

// NULL in any other scene.
Table *duel_scene_table(const Session *session);

// OLD
void duel_scene_draw(Session *session, Scene *scene, Screen *screen);
Table *table_create_unstored(Lobby *lobby, Match *match, const char *player, void *watcher);
#define duel_scene_can_wait_out(duel) table_can_wait_out((duel)->table, SIDE_A)
