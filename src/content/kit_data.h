// A champion's file, champions/ID.json.
#pragma once

#include "content/document.h"
#include "core/duel/kit.h"

// Reads one mode's kit: any value in the file may be {"intent": ..., "tactics": ...}.
void kit_read(Node root, Mode mode, Kit *kit);
