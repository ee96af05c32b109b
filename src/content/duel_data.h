// The duel's rule files. The ranges here are what keeps every sum within its field.
#pragma once

#include "content/document.h"
#include "core/duel/rules.h"

// Returns the files as one object, which a match keeps so that it outlives changes to the rules.
json_t *duel_data_load(const char *folder, DuelRules *rules, GError **error);

// Reads such an object into zeroed rules.
void duel_data_read(Node source, DuelRules *rules);
