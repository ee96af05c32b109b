// The format of rule files. Its steps take them all as one object, keyed by path.
#pragma once

#include "content/format.h"

extern const Format RULES_FORMAT;

// The step for the duel's rule files that a replay of version 1 carries.
void rules_upgrade_carried_1(json_t *files);

// Gives rule files that are carried in a replay the built-in value of each key that they lack.
void rules_complete(json_t *files);
