// A simulation's counts as JSON.
#pragma once

#include "content/document.h"

int64_t count_read(Node node);

// An object with a count under each name.
json_t *counts_to_json(const Names *names, const int64_t *counts);
void counts_read(Node node, const Names *names, int64_t *counts);
