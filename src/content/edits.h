// An exported rule folder is a copy of everything, and most of it is never touched.
#pragma once

#include "content/embedded.h"

// Takes out of a folder's files (one object, by path) the text, vocabulary, opponents and networks
// that are still as their release exported them, so that today's take their place. Numbers stay:
// edited or not, they are the balance that the folder's author tried.
void edits_keep(json_t *files, const Embedded *released);

// While a folder is upgraded, this key of its files lists the edits that cannot be kept, by path.
#define LAPSED_EDITS "lapsed"
void edits_lapse(json_t *files, const char *path, const char *what);
