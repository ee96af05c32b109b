#include "content/folder.h"

#include "content/edits.h"
#include "content/rules_upgrade.h"

#include <errno.h>
#include <glib/gstdio.h>

struct Folder {
    char *path;
    json_t *files; // by their path in the folder
    json_t *lapsed;
    size_t bytes, values;
};

enum { MAX_FOLDER_BYTES = 4 * MAX_FILE_BYTES };

static const char VERSION_FILE[] = "version.json";
static const char NOT_FOR_EDITING[] = "words/weights.json";

// Where a folder may add files of its own.
static const char *const OPEN_DIRECTORIES[] = {"champions", "styles", "text/en", "text/ko", NULL};

static bool is_in(const char *path, const char *directory) {
    return !*directory || (g_str_has_prefix(path, directory) && path[strlen(directory)] == '/');
}

static bool is_rule_directory(const char *relative) {
    for (const Embedded *file = DATA_FILES; file->path; file++)
        if (is_in(file->path, relative))
            return true;
    return g_strv_contains(OPEN_DIRECTORIES, relative);
}

static bool is_rule_file(const char *directory, const char *relative) {
    return embedded_find(DATA_FILES, relative) || embedded_find(VERSION_1_FILES, relative) ||
           (g_strv_contains(OPEN_DIRECTORIES, directory) && g_str_has_suffix(relative, ".json"));
}

static bool refuse_file(const Folder *folder, const char *file, GError **error) {
    return failure(error, ERROR_INVALID,
                   "%s/%s: no rule file has this name; `feint rules export` shows them all",
                   folder->path, file);
}

static bool read_file(Folder *folder, const char *file, GError **error) {
    g_autofree char *path = g_build_filename(folder->path, file, NULL);
    GStatBuf status = {0};
    // Opening a named pipe would wait for ever.
    if (g_stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return failure(error, ERROR_INVALID, "%s: is not a regular file", path);
    json_t *json = json_from_file(path, error);
    if (!json)
        return false;
    json_put(folder->files, file, json);
    folder->bytes += (size_t)status.st_size;
    folder->values += json_values(json);
    if (folder->bytes > MAX_FOLDER_BYTES)
        return failure(error, ERROR_INVALID, "%s: is larger than %d MB", folder->path,
                       MAX_FOLDER_BYTES >> 20);
    return folder->values <= MAX_VALUES ||
           failure(error, ERROR_INVALID, "%s: holds over %d values", folder->path, MAX_VALUES);
}

static bool read_directory(Folder *folder, const char *relative, GError **error) {
    g_autofree char *path = g_build_filename(folder->path, relative, NULL);
    g_autoptr(GDir) directory = g_dir_open(path, 0, NULL);
    if (!directory)
        return failure(error, ERROR_INVALID, "%s: %s", path, g_strerror(errno));
    for (const char *name; (name = g_dir_read_name(directory));) {
        g_autofree char *entry = g_build_filename(relative, name, NULL);
        g_autofree char *lower = g_ascii_strdown(entry, -1);
        if (name[0] == '.')
            continue;
        if (is_rule_file(relative, entry)) {
            if (!read_file(folder, entry, error))
                return false;
        } else if (is_rule_directory(entry)) {
            if (!read_directory(folder, entry, error))
                return false;
        } else if (g_str_has_suffix(lower, ".json") || g_str_has_suffix(lower, ".json.txt") ||
                   is_rule_directory(lower)) {
            return refuse_file(folder, entry, error);
        }
    }
    return true;
}

// A folder that does not say is of version 1, or else is hand-made, which no step disturbs.
static bool upgrade(Folder *folder, GError **error) {
    json_t *header = json_object_get(folder->files, VERSION_FILE);
    int version = 1;
    if (header) {
        g_autofree char *path = g_build_filename(folder->path, VERSION_FILE, NULL);
        Node root = document_open(path, header);
        version = format_read_header(&RULES_FORMAT, root);
        if (!document_close(root, error))
            return false;
    }
    json_object_set(folder->files, LAPSED_EDITS, folder->lapsed);
    format_upgrade(&RULES_FORMAT, version, folder->files);
    json_object_del(folder->files, LAPSED_EDITS);
    const char *file;
    json_t *json;
    json_object_foreach(folder->files, file, json) {
        g_autofree char *directory = g_path_get_dirname(file);
        if (!embedded_find(DATA_FILES, file) && !g_strv_contains(OPEN_DIRECTORIES, directory))
            return refuse_file(folder, file, error);
    }
    return true;
}

Folder *folder_open(const char *path, GError **error) {
    Folder *folder = g_new(Folder, 1);
    *folder = (Folder){.path = g_strdup(path), .files = json_object(), .lapsed = json_object()};
    if (read_directory(folder, "", error) &&
        (json_object_size(folder->files) > 0 ||
         failure(error, ERROR_INVALID, "%s: has no rule file", path)) &&
        upgrade(folder, error))
        return folder;
    folder_free(folder);
    return NULL;
}

void folder_free(Folder *folder) {
    g_free(folder->path);
    json_decref(folder->files);
    json_decref(folder->lapsed);
    g_free(folder);
}

const char *folder_path(const Folder *folder) { return folder ? folder->path : "data"; }

json_t *folder_lapsed_edits(const Folder *folder) { return folder ? folder->lapsed : NULL; }

static bool would_lose_edits(const char *path, const Embedded *file) {
    g_autofree char *text = NULL;
    size_t length = 0;
    return g_file_get_contents(path, &text, &length, NULL) &&
           (length != embedded_length(file) || memcmp(text, file->bytes, length) != 0);
}

bool folder_write(const char *path, const char *file, const char *text, size_t length,
                  GError **error) {
    g_autofree char *whole = g_build_filename(path, file, NULL);
    g_autofree char *parent = g_path_get_dirname(whole);
    if (g_mkdir_with_parents(parent, 0777) != 0)
        return failure(error, ERROR_SYSTEM, "%s: %s", parent, g_strerror(errno));
    return g_file_set_contents(whole, text, (gssize)length, error);
}

bool folder_export(const char *path, GError **error) {
    for (const Embedded *file = DATA_FILES; file->path; file++) {
        g_autofree char *whole = g_build_filename(path, file->path, NULL);
        if (would_lose_edits(whole, file))
            return failure(error, ERROR_INVALID, "%s: has been edited; export to a new folder",
                           whole);
    }
    for (const Embedded *file = DATA_FILES; file->path; file++)
        if (strcmp(file->path, NOT_FOR_EDITING) != 0 &&
            !folder_write(path, file->path, file->bytes, embedded_length(file), error))
            return false;
    return true;
}

static json_t *edits_to(const Folder *folder, const char *file) {
    return folder ? json_object_get(folder->files, file) : NULL;
}

bool folder_has(const Folder *folder, const char *file) { return edits_to(folder, file) != NULL; }

static bool holds_id(json_t *json, const char *id) {
    const char *key;
    size_t index;
    json_t *child;
    bool found = g_strcmp0(json_string_value(json_object_get(json, "id")), id) == 0;
    json_object_foreach(json, key, child)
        found = found || holds_id(child, id);
    json_array_foreach(json, index, child)
        found = found || holds_id(child, id);
    return found;
}

bool folder_has_id(const Folder *folder, const char *id) {
    for (const char *const *directory = OPEN_DIRECTORIES; *directory; directory++) {
        g_autofree char *file = g_strdup_printf("%s/%s.json", *directory, id);
        if (embedded_find(DATA_FILES, file) || folder_has(folder, file))
            return true;
    }
    return folder && holds_id(folder->files, id);
}

static int compare_paths(const void *one, const void *other) {
    return strcmp(*(char *const *)one, *(char *const *)other);
}

char **folder_list(const Folder *folder, const char *directory) {
    GPtrArray *paths = g_ptr_array_new();
    for (const Embedded *file = DATA_FILES; file->path; file++)
        if (is_in(file->path, directory))
            g_ptr_array_add(paths, g_strdup(file->path));
    guint built_in = paths->len;
    const char *file;
    json_t *json;
    json_object_foreach(folder ? folder->files : NULL, file, json)
        if (is_in(file, directory) && !embedded_find(DATA_FILES, file))
            g_ptr_array_add(paths, g_strdup(file));
    g_ptr_array_add(paths, NULL);
    qsort(paths->pdata + built_in, paths->len - 1 - built_in, sizeof(char *), compare_paths);
    return (char **)g_ptr_array_free(paths, FALSE);
}

static bool read_json(const Folder *folder, const char *file, json_t *json, FileReader read,
                      void *into, GError **error) {
    g_autofree char *name = folder_has(folder, file)
                                ? g_build_filename(folder_path(folder), file, NULL)
                                : g_strdup(file);
    Node root = document_open(name, json);
    read(root, into);
    return document_close(root, error);
}

json_t *folder_keep(const Folder *folder, const char *file, FileReader read, void *into,
                    GError **error) {
    g_autoptr(json_t) built_in = embedded_json(DATA_FILES, file);
    g_autoptr(json_t) json = json_overridden(built_in, edits_to(folder, file));
    return read_json(folder, file, json, read, into, error) ? g_steal_pointer(&json) : NULL;
}

bool folder_read(const Folder *folder, const char *file, FileReader read, void *into,
                 GError **error) {
    g_autoptr(json_t) json = folder_keep(folder, file, read, into, error);
    return json != NULL;
}

bool folder_read_own(const Folder *folder, const char *file, FileReader read, void *into,
                     GError **error) {
    json_t *edits = edits_to(folder, file);
    return !edits || read_json(folder, file, edits, read, into, error);
}

char *folder_duel_digest(const Folder *folder) {
    enum { DIGITS = 16 };
    g_autoptr(json_t) files = json_pack("{ss}", "feint", FEINT_VERSION);
    g_auto(GStrv) paths = folder_list(folder, "");
    for (char **path = paths; *path; path++) {
        if (is_in(*path, "text") || is_in(*path, "words") || is_in(*path, "adventure"))
            continue;
        g_autoptr(json_t) built_in = embedded_json(DATA_FILES, *path);
        json_put(files, *path, json_overridden(built_in, edits_to(folder, *path)));
    }
    g_autofree char *text = json_dumps(files, JSON_COMPACT | JSON_SORT_KEYS);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return g_strndup(digest, DIGITS);
}
