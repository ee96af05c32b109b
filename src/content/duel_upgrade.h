// The duel's rule files, from one version to the next. `files` is an object keyed by path.
#pragma once

#include "content/json.h"

// Version 1 had one kit, spread over four files. It becomes champions/monk.json.
void duel_upgrade_1(json_t *files);
