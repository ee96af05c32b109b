// The duel's rule files. The ranges here are what keeps every sum within its field.
#pragma once

#include "content/folder.h"
#include "core/duel/rules.h"

// Returns the files as one object, which a match keeps so that it outlives changes to the rules.
json_t *duel_data_load(const Folder *folder, DuelRules *rules, GError **error);

// Reads such an object into zeroed rules.
void duel_data_read(Node source, DuelRules *rules);

static inline const char *champion_id(const DuelRules *rules, int kit) {
    return rules->kits[0][kit].id;
}

// The number of a champion's kit, or -1.
int champion_find(const DuelRules *rules, const char *id);

// The champions' ids, kept in `ids`.
Names champion_names(const DuelRules *rules, const char *ids[MAX_KITS]);
