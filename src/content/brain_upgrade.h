// The opponents' rule files, from one version to the next. `files` is an object keyed by path.
#pragma once

#include "content/json.h"

// Version 1 had three personalities and two difficulties. Each that was edited becomes a style.
void brain_upgrade_1(json_t *files);
