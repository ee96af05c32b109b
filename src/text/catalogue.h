// Each language's text: a key gives a line, or a list of variants of it.
#pragma once

#include "content/content.h"
#include "content/names.h"

typedef enum { LANGUAGE_EN, LANGUAGE_KO, LANGUAGE_COUNT } Language;

extern const Names LANGUAGE_NAMES;

// A rule folder's text overrides the built-in text key by key. Its keys and placeholders must be
// ones that the game uses, and all content must have a name.
json_t *catalogue_load(const char *folder, Language language, const Content *content,
                       GError **error);

// Adds the names of the placeholders in a line or its variants to a set of owned strings.
void catalogue_placeholders(const json_t *entry, GHashTable *names);

static inline int entry_variants(const json_t *entry) {
    return json_is_array(entry) ? (int)json_array_size(entry) : entry != NULL;
}

static inline const char *entry_line(const json_t *entry, int variant) {
    return json_string_value(json_is_array(entry) ? json_array_get(entry, (size_t)variant) : entry);
}
