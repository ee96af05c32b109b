#include "text/catalogue.h"

const Names LANGUAGE_NAMES = ENUM_NAMES(LANGUAGE_COUNT, [LANGUAGE_EN] = "en", [LANGUAGE_KO] = "ko");

enum { MAX_VARIANTS = 100, MAX_LINE_BYTES = 2000 };

typedef struct {
    json_t *catalogue;
    GHashTable *content_keys; // those that must be there
    const Folder *folder;
    json_t *built_in; // once the folder's own text is being read
} Loading;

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

// What follows "kind.id" in a key.
static const char *after_subject(const char *key) {
    key += strcspn(key, ".");
    return *key ? key + 1 + strcspn(key + 1, ".") : key;
}

// A subject may have any line that another of its kind has, and a champion any line at all.
static json_t *models_for(const Loading *loading, const char *key) {
    const char *rest = after_subject(key);
    g_autofree char *subject = g_strndup(key, (size_t)(rest - key));
    const char *id = strchr(subject, '.');
    bool is_subject = g_hash_table_contains(loading->content_keys, subject) ||
                      (id && folder_has_id(loading->folder, id + 1));
    json_t *models = json_array();
    const char *other;
    json_t *entry;
    json_object_foreach(loading->built_in, other, entry) {
        bool is_model = strcmp(other, key) == 0 ||
                        (is_subject && strncmp(other, key, strcspn(key, ".") + 1) == 0 &&
                         strcmp(after_subject(other), rest) == 0) ||
                        (is_subject && g_str_has_prefix(key, "champion.") && *rest &&
                         strcmp(other, rest + 1) == 0);
        if (is_model && json_array_extend(models, entry) != 0)
            json_array_append(models, entry);
    }
    return models;
}

static void check_edit(const Loading *loading, Node node) {
    json_t *built_in = json_object_get(loading->built_in, node.key);
    if (json_equal(node.json, built_in))
        return;
    g_autoptr(json_t) models = models_for(loading, node.key);
    if (json_array_size(models) == 0 && !g_hash_table_contains(loading->content_keys, node.key))
        node_fault(node, "is not a known key");
    if (!json_is_array(node.json))
        check_line(node);
    else
        for (int i = 0, count = node_count(node, 1, MAX_VARIANTS); i < count; i++)
            check_line(node_item(node, i));

    g_autofree char *unknown = entry_unknown_placeholder(node.json, models);
    if (unknown)
        node_fault(node, "has no placeholder {%.60s}", unknown);
}

static void read_file(Node root, void *into) {
    const Loading *loading = into;
    const char *key;
    json_t *entry;
    if (!json_is_object(root.json))
        node_fault(root, "must be an object");
    json_object_foreach(root.json, key, entry) {
        Node node = node_get(root, key);
        if (loading->built_in)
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

static bool load_language(const char *prefix, const Folder *folder, Loading *loading,
                          GError **error) {
    g_auto(GStrv) built_in = folder_list(NULL, prefix);
    for (char **file = built_in; *file; file++)
        if (!folder_read(NULL, *file, read_file, loading, error))
            return false;
    if (!folder)
        return true;
    g_autoptr(json_t) unedited = json_copy(loading->catalogue);
    loading->built_in = unedited;
    g_auto(GStrv) all = folder_list(folder, prefix);
    for (char **file = all; *file; file++)
        if (!folder_read_own(folder, *file, read_file, loading, error))
            return false;
    return true;
}

// An old folder may keep content that has since been retired, along with its words.
static bool names_everything(const char *prefix, const Folder *folder, const Loading *loading,
                             GError **error) {
    g_autofree const char **keys =
        (const char **)g_hash_table_get_keys_as_array(loading->content_keys, NULL);
    g_autoptr(json_t) released = NULL;
    for (const char **key = keys; *key; key++) {
        if (json_object_get(loading->catalogue, *key))
            continue;
        released = released ? released : text_of(VERSION_1_FILES, prefix);
        if (json_object_set(loading->catalogue, *key, json_object_get(released, *key)) != 0)
            return failure(error, ERROR_INVALID, "%s/%s: no file here has the key %s",
                           folder_path(folder), prefix, *key);
    }
    return true;
}

json_t *catalogue_load(Language language, const Content *content, GError **error) {
    g_autoptr(json_t) catalogue = json_object();
    g_autoptr(GHashTable) keys = content_keys(content);
    g_autofree char *prefix = g_strdup_printf("text/%s", LANGUAGE_NAMES.all[language]);
    Loading loading = {.catalogue = catalogue, .content_keys = keys, .folder = content->folder};
    bool loaded = load_language(prefix, content->folder, &loading, error) &&
                  names_everything(prefix, content->folder, &loading, error);
    return loaded ? g_steal_pointer(&catalogue) : NULL;
}
