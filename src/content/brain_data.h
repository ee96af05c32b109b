// The opponents' files: personalities, difficulties and the fitted networks.
#pragma once

#include "ai/brain.h"
#include "content/folder.h"

#include <glib.h>

// A network's weights are stored as whole numbers of these parts, which read the same everywhere.
enum { WEIGHT_PARTS = 10000, MAX_WEIGHT = 100 * WEIGHT_PARTS };

bool brain_data_load(const Folder *folder, Brain *brain, GError **error);
