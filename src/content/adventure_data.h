// The adventure's files. The ranges here are what keeps every sum within its field.
#pragma once

#include "content/adventure_names.h"
#include "content/folder.h"
#include "core/adventure/adventure.h"

// Returns the folder's edits: an object, by path, of the files that differ from the built-in ones.
json_t *adventure_data_keep(const Folder *folder, AdventureRules *rules, GError **error);

// Makes the same rules from those edits alone. `source` is what an error calls them.
bool adventure_data_restore(const char *source, json_t *edits, AdventureRules *rules,
                            GError **error);

// The index of a region, a relic or a fork, or NO_INDEX.
int region_find(const AdventureRules *rules, const char *id);
int relic_find(const AdventureRules *rules, const char *id);
int fork_find(const AdventureRules *rules, const char *id);

// The name of one of an order's settings, and the setting of a name or NO_INDEX.
const char *order_name(const AdventureRules *rules, OrderKind kind, int setting);
int order_find(const AdventureRules *rules, OrderKind kind, const char *name);

// From an order and its setting, "relic" and an id, or a fork's id and "1" or "2".
bool decision_find(const AdventureRules *rules, const char *what, const char *which,
                   HeroDecision *decision);

// The index of a race or a class, or -1.
int origin_find(const AdventureRules *rules, OriginKind kind, const char *id);

// The same, where an unknown id is a fault.
int origin_read(Node id, const AdventureRules *rules, OriginKind kind);
