// Each player's settings.
#pragma once

#include "store/store.h"

// An object from key to text.
json_t *settings_load(Store *store, const char *player, GError **error);

bool settings_save(Store *store, const char *player, const char *key, const char *value,
                   GError **error);
