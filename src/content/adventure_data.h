// The adventure's files. The ranges here are what keeps every sum within its field.
#pragma once

#include "content/document.h"
#include "core/adventure/rules.h"

bool adventure_data_load(const char *folder, AdventureRules *rules, GError **error);

// The index of a race or a class, or -1.
int origin_find(const AdventureRules *rules, OriginKind kind, const char *id);

// The same, where an unknown id is a fault.
int origin_read(Node id, const AdventureRules *rules, OriginKind kind);
