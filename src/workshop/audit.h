// Proof that every passive and every stat does something: the same fights, with it and without.
#pragma once

#include "content/json.h"
#include "core/adventure/rules.h"

// An object of `passives` and `stats`, each a list of findings, and `ok` if all of them are.
json_t *audit_run(const AdventureRules *rules);
