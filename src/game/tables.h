// The tables that are in use. One lasts while somebody watches it or its clocks run.
#pragma once

#include "game/table.h"

// These take the match. The first stores it, with any turns that it has.
Table *tables_create(Lobby *lobby, Match *match, const TableState *state, void *watcher,
                     GError **error);
Table *tables_create_unstored(Lobby *lobby, Match *match, const TableState *state, void *watcher);

Table *tables_open(Lobby *lobby, const char *id, void *watcher, GError **error);
void tables_leave(Table *table, void *watcher);

// Takes up the match as another process has left it.
bool tables_reload(Table *table, GError **error);

// Has the referee tend every table, whether or not anybody is watching.
void tables_tend(Lobby *lobby, GError **error);

// Reloads those that another process has changed, as the host's commands do.
void tables_catch_up(Lobby *lobby, GError **error);

// Frees those that are left when nobody watches or thinks any more.
void tables_drop_all(Lobby *lobby);

// Shows a player's new name at the tables where they sit.
void tables_rename(const Lobby *lobby, const char *player, const char *name);
