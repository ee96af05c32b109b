#include "content/edits.h"

#include "content/entry.h"

// One file or list, in the folder, as it was released, and as it is built in today.
typedef struct {
    json_t *own, *released, *today;
} Versions;

static Versions versions_at(Versions of, const char *key) {
    return (Versions){json_object_get(of.own, key), json_object_get(of.released, key),
                      json_object_get(of.today, key)};
}

void edits_lapse(json_t *files, const char *path, const char *what) {
    json_t *lapsed = json_object_get(files, LAPSED_EDITS);
    const char *earlier = json_string_value(json_object_get(lapsed, path));
    json_put(lapsed, path, earlier ? json_sprintf("%s, %s", earlier, what) : json_string(what));
}

// A file written by hand names only what it changes, so it does not remove the rest.
static bool is_a_copy(Versions file) {
    return json_object_size(file.own) > json_object_size(file.released) / 2;
}

static int find_item(const json_t *list, const json_t *item) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_equal(json_array_get(list, i), item))
            return (int)i;
    return -1;
}

// Makes to today's list the removals and the additions that were made to the released one.
static void carry_over(Versions list) {
    size_t i;
    json_t *item;
    json_array_foreach(list.released, i, item)
        if (find_item(list.own, item) < 0 && find_item(list.today, item) >= 0)
            json_array_remove(list.today, (size_t)find_item(list.today, item));
    size_t place = 0;
    json_array_foreach(list.own, i, item) {
        int found = find_item(list.today, item);
        if (found >= 0)
            place = (size_t)found + 1;
        else if (find_item(list.released, item) < 0)
            json_array_insert(list.today, place++, item);
    }
}

// An edit also goes if the game no longer says that line, or no longer has a value that it uses.
static void keep_edited_lines(json_t *files, const char *path, Versions file) {
    const char *key;
    json_t *own;
    void *next;
    json_object_foreach_safe(file.own, next, key, own) {
        Versions line = versions_at(file, key);
        g_autofree char *unknown_then = entry_unknown_placeholder(own, line.released);
        g_autofree char *unknown_now = entry_unknown_placeholder(own, line.today);
        bool is_unedited = json_equal(own, line.released);
        bool lapses = line.released && (!line.today || (unknown_now && !unknown_then));
        if (lapses && !is_unedited)
            edits_lapse(files, path, key);
        if (lapses || is_unedited)
            json_object_del(file.own, key);
    }
}

static json_t *items_not_in(const json_t *list, const json_t *other) {
    json_t *items = json_array();
    for (size_t i = 0; i < json_array_size(list); i++)
        if (find_item(other, json_array_get(list, i)) < 0)
            json_array_append(items, json_array_get(list, i));
    return items;
}

// A folder's words add to the built-in ones, so those that were taken out must be listed.
static void keep_edited_words(Versions file) {
    g_autoptr(json_t) forgotten = json_array();
    const char *tag;
    json_t *released;
    json_object_foreach(file.released, tag, released) {
        json_t *own = json_object_get(file.own, tag);
        g_autoptr(json_t) added = items_not_in(own, released);
        g_autoptr(json_t) removed = items_not_in(released, own);
        json_array_extend(forgotten, removed);
        if (json_array_size(added) > 0)
            json_object_set(file.own, tag, added);
        else if (json_is_array(own))
            json_object_del(file.own, tag);
    }
    if (json_array_size(forgotten) > 0)
        json_object_set(file.own, "forget", forgotten);
}

// The place in today's grammar of the group that has most of this one's rules, or -1.
static int find_heir(const json_t *grammar, const json_t *group) {
    const json_t *rules = json_object_get(group, "rules");
    int heir = -1;
    int most = 0;
    for (size_t i = 0; i < json_array_size(grammar); i++) {
        const json_t *others = json_object_get(json_array_get(grammar, i), "rules");
        int shared = 0;
        for (size_t r = 0; r < json_array_size(others); r++)
            shared += find_item(rules, json_array_get(others, r)) >= 0;
        if (shared > most) {
            most = shared;
            heir = (int)i;
        }
    }
    return heir;
}

static void keep_edited_grammar(Versions file) {
    size_t i;
    size_t place = 0;
    json_t *group;
    json_array_foreach(file.own, i, group) {
        int ancestor = find_heir(file.released, group);
        int heir = ancestor < 0 ? -1 : find_heir(file.today, group);
        Versions rules =
            versions_at((Versions){group, json_array_get(file.released, (size_t)ancestor),
                                   json_array_get(file.today, (size_t)heir)},
                        "rules");
        if (heir >= 0) {
            carry_over(rules);
            place = (size_t)heir + 1;
        } else if (!json_equal(rules.own, rules.released)) {
            json_array_insert(file.today, place++, group);
        }
    }
    json_array_clear(file.own);
    json_array_extend(file.own, file.today);
}

// An opponent is kept or dropped whole. What was taken out of one is marked with a null.
static void mark_removals(json_t *own, json_t *released) {
    const char *key;
    json_t *value;
    json_object_foreach(json_is_object(own) ? released : NULL, key, value) {
        if (json_object_get(own, key))
            mark_removals(json_object_get(own, key), value);
        else
            json_put(own, key, json_null());
    }
}

static void keep_edited_opponents(Versions file) {
    bool is_whole = json_object_size(file.own) == json_object_size(file.released);
    const char *key;
    json_t *released;
    json_object_foreach(file.released, key, released) {
        if (json_equal(json_object_get(file.own, key), released))
            json_object_del(file.own, key);
        else if (is_whole)
            mark_removals(json_object_get(file.own, key), released);
    }
}

static bool is_any(const char *path, const char *const *beginnings) {
    while (*beginnings && !g_str_has_prefix(path, *beginnings))
        beginnings++;
    return *beginnings != NULL;
}

void edits_keep(json_t *files, const Embedded *released) {
    static const char *const OPPONENTS[] = {"personalities.json", "difficulties.json", NULL};
    static const char *const RENEWED[] = {"text/", "words/", "value/", "rivals.json", NULL};
    for (const Embedded *source = released; source->path; source++) {
        const char *path = source->path;
        json_t *own = json_object_get(files, path);
        if (!own || !(is_any(path, OPPONENTS) || is_any(path, RENEWED)))
            continue;
        g_autoptr(json_t) then = embedded_json(released, path);
        if (json_equal(own, then)) {
            json_object_del(files, path);
            continue;
        }
        g_autofree char *directory = g_path_get_dirname(path);
        bool is_text = g_str_has_prefix(path, "text/");
        g_autoptr(json_t) today =
            is_text ? text_of(DATA_FILES, directory) : embedded_json(DATA_FILES, path);
        Versions file = {own, then, today};
        if (is_text)
            keep_edited_lines(files, path, file);
        else if (strcmp(path, "words/grammar.json") == 0)
            keep_edited_grammar(file);
        else if (strcmp(directory, "words") == 0 && is_a_copy(file))
            keep_edited_words(file);
        else if (is_any(path, OPPONENTS))
            keep_edited_opponents(file);
    }
}
