// JSON from text and files, and back.
#pragma once

#include "content/error.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

#define UTF8_BOM "\xEF\xBB\xBF"

enum { MAX_FILE_BYTES = 8 << 20, MAX_VALUES = 400000 };

// `name` is what an error calls the text.
json_t *json_from_text(const char *name, const char *text, size_t length, GError **error);

// The path "-" is standard input.
json_t *json_from_file(const char *path, GError **error);

// How many values it is made of, itself among them.
size_t json_values(json_t *json);

// On one line. Free it with g_free.
char *json_to_text(const json_t *json);

// Replaces the file whole, or not at all.
bool json_to_file(const json_t *json, const char *path, GError **error);

// Sets a key, taking the value.
static inline void json_put(json_t *object, const char *key, json_t *value) {
    json_object_set_new_nocheck(object, key, value);
}

// For json_pack to leave a key out.
static inline const char *unless_empty(const char *text) { return *text ? text : NULL; }

// Objects merge key by key, a null removes its key, and any other edit replaces what was there.
// Gives a new reference, which shares parts with both. Either may be NULL.
json_t *json_overridden(json_t *base, json_t *edits);
