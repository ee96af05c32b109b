// A table's way into the store and out of it.
#pragma once

#include "game/table.h"

// Holds a visitor to the limits, before one more match.
bool table_store_make_room(const Lobby *lobby, const char *player, GError **error);

// Stores a new match with all its turns so far.
bool table_store_new(const Table *table, GError **error);

// Stores the table as it is about to be. `played` is the turn that leads there, or NULL.
bool table_store_change(Table *table, const TableState *live, const Duel *duel,
                        const Played *played, GError **error);

Match *table_load(const Lobby *lobby, const char *id, TableState *live, GError **error);

// Has a rival who remembers go over the player's last matches against them.
void table_recall_habits(const Table *table);
