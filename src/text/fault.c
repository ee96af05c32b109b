#include "text/fault.h"

extern const Embedded FAULT_FILES[];

enum { MAX_VALUES_OF_A_FAULT = 6, MAX_FAULT_BYTES = 4000 };

// A key has % wherever its format has a value.
static GRegex *pattern_of(const char *key) {
    g_autofree char *escaped = g_regex_escape_string(key, -1);
    g_autoptr(GString) pattern = g_string_new(escaped);
    g_string_replace(pattern, "%", "(.*?)", 0);
    return g_regex_new(g_string_append_c(pattern, '$')->str, G_REGEX_ANCHORED, 0, NULL);
}

static const char *translate(Voice *voice, json_t *faults, const char *message) {
    const char *key;
    json_t *line;
    json_object_foreach(faults, key, line) {
        if (strncmp(key, message, strcspn(key, "%")) != 0)
            continue;
        g_autoptr(GRegex) pattern = pattern_of(key);
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(pattern, message, 0, &match))
            continue;
        const char *pairs[2 * MAX_VALUES_OF_A_FAULT + 1] = {0};
        for (int i = 1; i < g_match_info_get_match_count(match); i++) {
            g_autofree char *value = g_match_info_fetch(match, i);
            pairs[2 * i - 2] = number(voice, i);
            pairs[2 * i - 1] = format(voice, "%s", value);
        }
        return voice_fill(voice, json_string_value(line), pairs);
    }
    return NULL;
}

const char *fault_said(Voice *voice, const char *message) {
    g_autofree char *safe = text_made_safe(message);
    g_autoptr(json_t) faults =
        embedded_json(FAULT_FILES, format(voice, "%s.json", word(voice, "language.code")));
    // A message is a row of parts, such as a file, a key and what is wrong with it.
    g_auto(GStrv) parts = g_strsplit(safe, ": ", -1);
    const char *said = NULL;
    for (char **part = parts; *part; part++) {
        const char *line = strlen(*part) < MAX_FAULT_BYTES ? translate(voice, faults, *part) : NULL;
        said = join(voice, said, ": ", line ? line : format(voice, "%s", *part));
    }
    return said ? said : "";
}
