// A technique, as techniques.json and a champion's "techniques" declare it.
#pragma once

#include "content/document.h"
#include "core/duel/technique.h"

extern const Names OCCASION_NAMES, SENSE_NAMES;

Technique technique_read(Node node);
