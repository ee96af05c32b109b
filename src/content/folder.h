// A rule folder: edits to the built-in data, which it overrides key by key.
#pragma once

#include "content/document.h"

// Everywhere here, a NULL folder is the built-in data alone.
typedef struct Folder Folder;

// Reads every file, and upgrades them. Refuses a folder with no rule file, or with a JSON file
// that the game would not read.
Folder *folder_open(const char *path, GError **error);
void folder_free(Folder *folder);

const char *folder_path(const Folder *folder);

// What an earlier release's folder had edited that no longer applies: an object of text, by path.
json_t *folder_lapsed_edits(const Folder *folder);

// Replaces one of a folder's files whole, or not at all.
bool folder_write(const char *path, const char *file, const char *text, size_t length,
                  GError **error);

// Never overwrites a file that differs from the built-in one.
bool folder_export(const char *path, GError **error);

// The paths of the files in a directory such as "champions": the built-in ones and then the
// folder's own, each in alphabetical order. Free them with g_strfreev.
char **folder_list(const Folder *folder, const char *directory);

// Whether the folder has any edit to this file.
bool folder_has(const Folder *folder, const char *file);

// Whether something goes by this id: a file such as champions/ID.json, or an entry in the folder.
bool folder_has_id(const Folder *folder, const char *id);

typedef void (*FileReader)(Node root, void *into);

// Has `read` go through a file as a document: the built-in one, under the folder's edits.
bool folder_read(const Folder *folder, const char *file, FileReader read, void *into,
                 GError **error);

// The same, returning that JSON.
json_t *folder_keep(const Folder *folder, const char *file, FileReader read, void *into,
                    GError **error);

// Has `read` go through the folder's edits alone, if there are any.
bool folder_read_own(const Folder *folder, const char *file, FileReader read, void *into,
                     GError **error);

// Of every file that can change how a duel between bots goes. Free it with g_free.
char *folder_duel_digest(const Folder *folder);
