#include "content/folder.h"

#include "content/embedded.h"

#include <errno.h>

static bool holds_data_files(const char *relative) {
    g_autofree char *prefix = g_strconcat(relative, "/", NULL);
    for (const Embedded *file = DATA_FILES; file->path; file++)
        if (g_str_has_prefix(file->path, prefix))
            return true;
    return false;
}

static bool check_names(const char *folder, const char *relative, int *found, GError **error) {
    g_autofree char *path = g_build_filename(folder, relative, NULL);
    g_autoptr(GDir) directory = g_dir_open(path, 0, error);
    if (!directory)
        return false;
    for (const char *name; (name = g_dir_read_name(directory));) {
        g_autofree char *entry = g_build_filename(relative, name, NULL);
        g_autofree char *lower = g_ascii_strdown(entry, -1);
        if (embedded_find(DATA_FILES, entry)) {
            ++*found;
        } else if (holds_data_files(entry)) {
            if (!check_names(folder, entry, found, error))
                return false;
        } else if (name[0] != '.' && (g_str_has_suffix(lower, ".json") || holds_data_files(lower) ||
                                      g_str_has_suffix(lower, ".json.txt"))) {
            return failure(error, ERROR_INVALID,
                           "%s/%s: no rule file has this name; `feint rules export` shows them all",
                           folder, entry);
        }
    }
    return true;
}

bool folder_check(const char *folder, GError **error) {
    int found = 0;
    return !folder ||
           (check_names(folder, "", &found, error) &&
            (found > 0 || failure(error, ERROR_INVALID, "%s: has no rule file", folder)));
}

static bool would_lose_edits(const char *path, const Embedded *file) {
    g_autofree char *text = NULL;
    size_t length = 0;
    return g_file_get_contents(path, &text, &length, NULL) &&
           (length != embedded_length(file) || memcmp(text, file->bytes, length) != 0);
}

bool folder_export(const char *folder, GError **error) {
    for (const Embedded *file = DATA_FILES; file->path; file++) {
        g_autofree char *path = g_build_filename(folder, file->path, NULL);
        if (would_lose_edits(path, file))
            return failure(error, ERROR_INVALID, "%s: has been edited; export to a new folder",
                           path);
    }
    for (const Embedded *file = DATA_FILES; file->path; file++) {
        g_autofree char *path = g_build_filename(folder, file->path, NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        if (g_mkdir_with_parents(parent, 0777) != 0)
            return failure(error, ERROR_SYSTEM, "%s: %s", parent, g_strerror(errno));
        if (!g_file_set_contents(path, file->bytes, (gssize)embedded_length(file), error))
            return false;
    }
    return true;
}

bool folder_has(const char *folder, const char *file) {
    g_autofree char *path = folder ? g_build_filename(folder, file, NULL) : NULL;
    return path && g_file_test(path, G_FILE_TEST_EXISTS);
}

json_t *folder_keep(const char *folder, const char *file, FileReader read, void *into,
                    GError **error) {
    bool edited = folder_has(folder, file);
    g_autofree char *path = edited ? g_build_filename(folder, file, NULL) : g_strdup(file);
    const Embedded *built_in = embedded_find(DATA_FILES, file);
    g_autoptr(json_t) json =
        edited ? json_from_file(path, error)
               : json_from_text(path, built_in->bytes, embedded_length(built_in), error);
    if (!json)
        return NULL;
    Node root = document_open(path, json);
    read(root, into);
    return document_close(root, error) ? g_steal_pointer(&json) : NULL;
}

bool folder_read(const char *folder, const char *file, FileReader read, void *into,
                 GError **error) {
    g_autoptr(json_t) json = folder_keep(folder, file, read, into, error);
    return json != NULL;
}
