// Passives as JSON: an object of percentages by kind, without those that are 0.
#pragma once

#include "content/document.h"
#include "core/hero/passive.h"

Passives passives_read(Node node, int most_percent);
json_t *passives_to_json(const Passives *passives);
