#include "content/json.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

static bool begins_with(const char *text, size_t length, const char *mark) {
    return length >= strlen(mark) && memcmp(text, mark, strlen(mark)) == 0;
}

// Counted before parsing, since a value takes up to a hundred times more memory than text.
static size_t count_values(const char *text, size_t length) {
    size_t values = 0;
    bool quoted = false;
    for (size_t i = 0; i < length; i++) {
        if (quoted && text[i] == '\\')
            i++;
        else if (text[i] == '"')
            quoted = !quoted;
        else
            values += !quoted && (text[i] == ',' || text[i] == '{' || text[i] == '[');
    }
    return values;
}

static bool can_be_json(const char *text, size_t length, GError **error) {
    size_t start = 0;
    while (start < length && g_ascii_isspace(text[start]))
        start++;
    if (start == length)
        return failure(error, ERROR_INVALID, "is empty");
    if (text[start] != '{' && text[start] != '[')
        return failure(error, ERROR_INVALID, "is not JSON, which begins with { or [");
    if (!g_utf8_validate_len(text, length, NULL))
        return failure(error, ERROR_INVALID, "is not UTF-8 text");
    return count_values(text, length) <= MAX_VALUES ||
           failure(error, ERROR_INVALID, "holds over %d values", MAX_VALUES);
}

static const char *problem_in_words(const json_error_t *problem) {
    switch (json_error_code(problem)) {
    case json_error_premature_end_of_input: return "is cut off";
    case json_error_duplicate_key: return "repeats a key";
    case json_error_stack_overflow: return "is nested too deeply";
    case json_error_numeric_overflow: return "has a number that is too large";
    case json_error_end_of_input_expected: return "goes on after its last bracket";
    default: return "has a stray or missing comma, quote or bracket";
    }
}

static json_t *parse(const char *text, size_t length, GError **error) {
    if (!can_be_json(text, length, error))
        return NULL;
    json_error_t problem;
    json_t *json = json_loadb(text, length, JSON_REJECT_DUPLICATES, &problem);
    if (!json)
        g_set_error(error, FEINT_ERROR, ERROR_INVALID, "line %d, column %d: %s", problem.line,
                    problem.column, problem_in_words(&problem));
    return json;
}

json_t *json_from_text(const char *name, const char *text, size_t length, GError **error) {
    // PowerShell writes UTF-16 when output is sent to a file.
    gsize converted_length = 0;
    g_autofree char *converted =
        begins_with(text, length, "\xFF\xFE") || begins_with(text, length, "\xFE\xFF")
            ? g_convert(text, (gssize)length, "UTF-8", "UTF-16", NULL, &converted_length, NULL)
            : NULL;
    size_t skip = begins_with(text, length, UTF8_BOM) ? strlen(UTF8_BOM) : 0;
    json_t *json = converted ? parse(converted, converted_length, error)
                             : parse(text + skip, length - skip, error);
    if (!json)
        g_prefix_error(error, "%s: ", name);
    return json;
}

size_t json_values(json_t *json) {
    size_t values = 1;
    const char *key;
    size_t index;
    json_t *child;
    json_object_foreach(json, key, child)
        values += json_values(child);
    json_array_foreach(json, index, child)
        values += json_values(child);
    return values;
}

json_t *json_from_file(const char *path, GError **error) {
    // Reading one byte past the limit refuses a huge file or an endless device just as quickly.
    g_autofree char *text = g_malloc(MAX_FILE_BYTES + 1);
    g_autoptr(FILE) opened = strcmp(path, "-") == 0 ? NULL : fopen(path, "rb");
    FILE *file = strcmp(path, "-") == 0 ? stdin : opened;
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
    g_autofree char *resolved = realpath(path, NULL);
    const char *target = resolved ? resolved : path;
    struct stat status;
    if (lstat(target, &status) == 0 && !S_ISREG(status.st_mode))
        return failure(error, ERROR_INVALID, "%s: is not a regular file", path);
    bool written = g_file_set_contents(target, line, -1, error);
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
    if (!json_is_object(edits))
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
