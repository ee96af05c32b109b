// Each player's heroes. Names are the same whatever their letter case or width.
#pragma once

#include "content/hero_json.h"
#include "store/store.h"

typedef struct {
    Store *store;
    const AdventureRules *rules;
    const char *player;
} Roster;

// These fail with ERROR_NO_HERO for a name that is not there, and ERROR_NAME_TAKEN for one that is.
bool heroes_exists(const Roster *roster, const char *name, GError **error);
bool heroes_load(const Roster *roster, const char *name, SavedHero *saved, GError **error);
bool heroes_add(const Roster *roster, const SavedHero *saved, GError **error);
bool heroes_update(const Roster *roster, const SavedHero *saved, GError **error);
bool heroes_delete(const Roster *roster, const char *name, GError **error);

// Rows of `name`, `race`, `class` and `level`, as last saved.
json_t *heroes_list(const Roster *roster, GError **error);
