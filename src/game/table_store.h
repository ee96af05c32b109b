// A table's way into the store and out of it.
#pragma once

#include "game/table.h"

// What has changed. Each takes in the ones before it.
typedef enum {
    CHANGED_STATE,
    CHANGED_STANDING, // its players or its result, which lists show
    CHANGED_TURN,     // one more has been played
    CHANGED_PLAN,     // and so its header, and every turn
} Change;

// Stores the table as it stands, and if that ends the match, settles its stakes.
bool table_store_save(Table *table, Change change, GError **error);

// Only its record. NULL for one that cannot be read, which is reported when it is opened.
Match *table_store_peek(const Lobby *lobby, const char *id);

// Fills in all that is stored of the table with this id.
bool table_store_load(Table *table, GError **error);

// Holds a visitor to the limit, before one more match.
bool table_store_has_room(const Lobby *lobby, const char *player, GError **error);
