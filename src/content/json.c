#include "content/json.h"

#include <errno.h>
#include <stdio.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

json_t *json_from_text(const char *name, const char *text, size_t length, GError **error) {
    size_t skip = length >= strlen(UTF8_BOM) && memcmp(text, UTF8_BOM, strlen(UTF8_BOM)) == 0
                      ? strlen(UTF8_BOM)
                      : 0;
    if (!g_utf8_validate_len(text, length, NULL)) {
        g_set_error(error, FEINT_ERROR, ERROR_INVALID, "%s: is not UTF-8 text", name);
        return NULL;
    }
    json_error_t problem;
    json_t *json = json_loadb(text + skip, length - skip, JSON_REJECT_DUPLICATES, &problem);
    if (!json) {
        bool cut_off = json_error_code(&problem) == json_error_premature_end_of_input;
        g_set_error(error, FEINT_ERROR, ERROR_INVALID, "%s: line %d: %s%s", name, problem.line,
                    cut_off ? "is cut off: " : "", problem.text);
    }
    return json;
}

json_t *json_from_file(const char *path, GError **error) {
    // Reading one byte past the limit refuses a huge file or an endless device just as quickly.
    g_autofree char *text = g_malloc(MAX_FILE_BYTES + 1);
    g_autoptr(FILE) file = fopen(path, "rb");
    size_t length = file ? fread(text, 1, MAX_FILE_BYTES + 1, file) : 0;
    if (!file || ferror(file))
        g_set_error(error, FEINT_ERROR, ERROR_INVALID, "%s: %s", path, g_strerror(errno));
    else if (length > MAX_FILE_BYTES)
        g_set_error(error, FEINT_ERROR, ERROR_INVALID, "%s: is larger than %d MB", path,
                    MAX_FILE_BYTES >> 20);
    else
        return json_from_text(path, text, length, error);
    return NULL;
}

char *json_to_text(const json_t *json) {
    return json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
}

bool json_to_file(const json_t *json, const char *path, GError **error) {
    g_autofree char *text = json_to_text(json);
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    // Replacing is by a rename, which must go through a link and must never take a device's place.
    g_autofree char *target = realpath(path, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return failure(error, ERROR_INVALID, "%s: is not a regular file", path);
    bool written = g_file_set_contents(target ? target : path, line, -1, error);
    g_prefix_error(error, "%s: ", path);
    return written;
}

static bool has_every_key(const json_t *object, json_t *model) {
    const char *key;
    json_t *value;
    json_object_foreach(model, key, value)
        if (!json_object_get(object, key))
            return false;
    return true;
}

json_t *json_overridden(json_t *base, json_t *edits) {
    if (!json_is_object(base) || !json_is_object(edits))
        return json_incref(edits ? edits : base);
    // Some objects are read in order, so edits that name every key also say in which.
    json_t *merged = has_every_key(edits, base) ? json_object() : json_copy(base);
    const char *key;
    json_t *edit;
    json_object_foreach(edits, key, edit) {
        if (json_is_null(edit))
            json_object_del(merged, key);
        else
            json_put(merged, key, json_overridden(json_object_get(base, key), edit));
    }
    return merged;
}
