#include "content/brain_upgrade.h"

#include "content/edits.h"

static void edit_levels(json_t *files, json_t *edits) {
    json_t *levels = json_pack("{so}", "levels.json", edits);
    json_object_update_recursive(files, levels);
    json_decref(levels);
}

static void put_style(json_t *files, const char *id, json_t *style) {
    g_autofree char *path = g_strdup_printf("styles/%s.json", id);
    json_put(files, path, style);
}

static void move_personalities(json_t *files, json_t *personalities) {
    const char *key;
    json_t *entry;
    json_object_foreach(personalities, key, entry) {
        if (g_str_equal(key, "margins"))
            edit_levels(files, json_pack("{sO}", key, entry));
        else if (g_str_equal(key, "zone_after_farm")) // the read now says when to zone
            edits_lapse(files, "personalities.json", key);
        else
            put_style(files, key, json_incref(entry));
    }
}

// The level's noise takes the place of `stray_percent`.
static void move_difficulty(json_t *files, json_t *edits, const char *name, const char *level) {
    if (!json_object_get(edits, name))
        return;
    g_autoptr(json_t) released = embedded_json(VERSION_1_FILES, "difficulties.json");
    g_autoptr(json_t) old =
        json_overridden(json_object_get(released, name), json_object_get(edits, name));
    g_autofree char *stray = g_strconcat(name, ".stray_percent", NULL);
    json_t *percent = json_object_get(old, "stray_percent");
    if (percent &&
        !json_equal(percent, json_object_get(json_object_get(released, name), "stray_percent")))
        edits_lapse(files, "difficulties.json", stray);
    g_autofree char *id = g_strconcat("edited_", name, NULL);
    put_style(files, id,
              json_pack("{s{sO* sO*} sO* sO* sO*}", "tendencies", "intent",
                        json_object_get(old, "intent"), "tactics", json_object_get(old, "tactics"),
                        "subs", json_object_get(old, "subs"), "taste",
                        json_object_get(old, "taste"), "aims", json_object_get(old, "aims")));
    edit_levels(files, json_pack("{s{ss}}", level, "style", id));
}

// A network of version 1 weighs features that are gone.
static void drop_old_network(json_t *files, const char *path) {
    if (!json_is_array(json_object_get(json_object_get(files, path), "output")))
        return;
    edits_lapse(files, path, "the network, which `feint rules fit` makes anew");
    json_object_del(files, path);
}

void brain_upgrade_1(json_t *files) {
    move_personalities(files, json_object_get(files, "personalities.json"));
    move_difficulty(files, json_object_get(files, "difficulties.json"), "easy", "level1");
    move_difficulty(files, json_object_get(files, "difficulties.json"), "normal", "level4");
    json_object_del(files, "personalities.json");
    json_object_del(files, "difficulties.json");
    drop_old_network(files, "value/intent.json");
    drop_old_network(files, "value/tactics.json");
}
