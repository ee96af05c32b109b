#include "content/entry.h"

json_t *text_of(const Embedded *files, const char *directory) {
    json_t *text = json_object();
    for (const Embedded *file = files; file->path; file++)
        if (g_str_has_prefix(file->path, directory))
            json_object_update_new(text, embedded_json(files, file->path));
    return text;
}

void catalogue_placeholders(const json_t *entry, GHashTable *names) {
    for (int i = 0; i < entry_variants(entry); i++)
        for (const char *at = entry_line(entry, i); at && (at = strchr(at, '{')); at++)
            g_hash_table_add(names, g_strndup(at + 1, strcspn(at + 1, ":|}")));
}

char *entry_unknown_placeholder(const json_t *entry, const json_t *model) {
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    catalogue_placeholders(model, known);
    catalogue_placeholders(entry, used);
    g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(used, NULL);
    for (const char **name = names; *name; name++)
        if (!g_hash_table_contains(known, *name))
            return g_strdup(*name);
    return NULL;
}
