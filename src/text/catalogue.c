#include "text/catalogue.h"

#include "content/embedded.h"
#include "content/folder.h"

const Names LANGUAGE_NAMES = NAMES("en", "ko");

enum { MAX_VARIANTS = 100, MAX_LINE_BYTES = 2000 };

typedef struct {
    json_t *catalogue;
    GHashTable *content_keys;
    bool edited;
} Loading;

void catalogue_placeholders(const json_t *entry, GHashTable *names) {
    for (int i = 0; i < entry_variants(entry); i++)
        for (const char *at = entry_line(entry, i); at && (at = strchr(at, '{')); at++)
            g_hash_table_add(names, g_strndup(at + 1, strcspn(at + 1, ":|}")));
}

static void check_line(Node node) {
    const char *line = node_string(node);
    if (strlen(line) > MAX_LINE_BYTES)
        node_fault(node, "is longer than %d bytes", MAX_LINE_BYTES);
    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_iscntrl(g_utf8_get_char(at)))
            node_fault(node, "has a control character");
        if (*at == '{' && at[1 + strcspn(at + 1, "{}")] != '}')
            node_fault(node, "has a { with no }");
    }
}

static void check_edit(const Loading *loading, Node node) {
    const json_t *built_in = json_object_get(loading->catalogue, node.key);
    if (!built_in && !g_hash_table_contains(loading->content_keys, node.key))
        node_fault(node, "is not a known key");
    if (!json_is_array(node.json))
        check_line(node);
    else
        for (int i = 0, count = node_count(node, 1, MAX_VARIANTS); i < count; i++)
            check_line(node_item(node, i));

    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    catalogue_placeholders(built_in, known);
    catalogue_placeholders(node.json, used);
    g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(used, NULL);
    for (const char **name = names; *name; name++)
        if (!g_hash_table_contains(known, *name))
            node_fault(node, "has no placeholder {%.60s}", *name);
}

static void read_file(Node root, void *into) {
    const Loading *loading = into;
    const char *key;
    json_t *entry;
    if (!json_is_object(root.json))
        node_fault(root, "must be an object");
    json_object_foreach(root.json, key, entry) {
        Node node = node_get(root, key);
        if (loading->edited)
            check_edit(loading, node);
        json_object_set_nocheck(loading->catalogue, key, entry);
    }
}

// Every key that is needed for an array of structs that begin with their id.
static void add_keys(GHashTable *keys, const char *patterns, const void *array, size_t stride,
                     int count) {
    g_auto(GStrv) each = g_strsplit(patterns, " ", -1);
    for (char **pattern = each; *pattern; pattern++) {
        for (int i = 0; i < count; i++) {
            GString *key = g_string_new(*pattern);
            g_string_replace(key, "*", (const char *)array + (size_t)i * stride, 1);
            g_hash_table_add(keys, g_string_free(key, FALSE));
        }
    }
}

static GHashTable *content_keys(const Content *content) {
    const AdventureRules *world = &content->adventure;
    const Origins *origins = world->origins;
    GHashTable *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    add_keys(keys, "race.* race.*.about", origins[ORIGIN_RACE].all, sizeof(Origin),
             origins[ORIGIN_RACE].count);
    add_keys(keys, "class.* class.*.about", origins[ORIGIN_CLASS].all, sizeof(Origin),
             origins[ORIGIN_CLASS].count);
    add_keys(keys, "monster.* monster.*.loot", world->monsters, sizeof(Monster),
             world->monster_count);
    add_keys(keys, "boss.* act.* act.*.story", world->bosses, sizeof(Monster), world->act_count);
    add_keys(keys, "spell.*", world->talents, sizeof(Talent), world->talent_count);
    add_keys(keys, "item.*", content->duel.tactics.items, sizeof(Item),
             content->duel.tactics.item_count);
    add_keys(keys, "rival.* rival.*.about rival.*.greeting rival.*.gloat rival.*.concede",
             content->rivals, sizeof(Rival), content->rival_count);
    return keys;
}

static bool load_files(const char *folder, Language language, Loading *loading, GError **error) {
    loading->edited = folder != NULL;
    g_autofree char *prefix = g_strdup_printf("text/%s/", LANGUAGE_NAMES.all[language]);
    for (const Embedded *file = DATA_FILES; file->path; file++)
        if (g_str_has_prefix(file->path, prefix) && (!folder || folder_has(folder, file->path)) &&
            !folder_read(folder, file->path, read_file, loading, error))
            return false;
    return true;
}

static bool names_everything(const char *folder, Language language, const Loading *loading,
                             GError **error) {
    g_autofree const char **keys =
        (const char **)g_hash_table_get_keys_as_array(loading->content_keys, NULL);
    for (const char **key = keys; *key; key++)
        if (!json_object_get(loading->catalogue, *key))
            return failure(error, ERROR_INVALID, "%s/text/%s: no file here has the key %s",
                           folder ? folder : "data", LANGUAGE_NAMES.all[language], *key);
    return true;
}

json_t *catalogue_load(const char *folder, Language language, const Content *content,
                       GError **error) {
    g_autoptr(json_t) catalogue = json_object();
    g_autoptr(GHashTable) keys = content_keys(content);
    Loading loading = {catalogue, keys};
    bool loaded = load_files(NULL, language, &loading, error) &&
                  (!folder || load_files(folder, language, &loading, error)) &&
                  names_everything(folder, language, &loading, error);
    return loaded ? g_steal_pointer(&catalogue) : NULL;
}
