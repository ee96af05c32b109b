// A rule folder: edited copies of the built-in data. A file that it lacks is the built-in one.
#pragma once

#include "content/document.h"

// Everywhere here, `folder` is NULL for the built-in data alone.

// Refuses a folder with no rule file, or with a JSON file that the game would not read.
bool folder_check(const char *folder, GError **error);

// Never overwrites a file that differs from the built-in one.
bool folder_export(const char *folder, GError **error);

bool folder_has(const char *folder, const char *file);

typedef void (*FileReader)(Node root, void *into);

// Loads a file and has `read` go through it as a document.
bool folder_read(const char *folder, const char *file, FileReader read, void *into, GError **error);

// The same, returning the file's JSON.
json_t *folder_keep(const char *folder, const char *file, FileReader read, void *into,
                    GError **error);
