// An entry of the text: a line, or a list of variants of it.
#pragma once

#include "content/embedded.h"

// Every entry in a language's directory, such as "text/en", by key.
json_t *text_of(const Embedded *files, const char *directory);

// The first placeholder that `entry` has and `model` lacks, or NULL. Free it.
char *entry_unknown_placeholder(const json_t *entry, const json_t *model);

// Adds the names of the placeholders in a line or its variants to a set of owned strings.
void catalogue_placeholders(const json_t *entry, GHashTable *names);

static inline int entry_variants(const json_t *entry) {
    return json_is_array(entry) ? (int)json_array_size(entry) : entry != NULL;
}

static inline const char *entry_line(const json_t *entry, int variant) {
    return json_string_value(json_is_array(entry) ? json_array_get(entry, (size_t)variant) : entry);
}
