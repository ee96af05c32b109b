#include "text/parse/tags.h"

#include "content/duel_names.h"

static Tag add(Tags *tags, char *name) {
    g_ptr_array_add(tags->names, name);
    g_hash_table_insert(tags->by_name, name, GUINT_TO_POINTER(tags->names->len));
    return (Tag)(tags->names->len - 1);
}

static void add_all(Tags *tags, const char *prefix, const Names *names) {
    for (int i = 0; i < names->count; i++)
        add(tags, g_strconcat(prefix, names->all[i], NULL));
}

static const Names MARK_NAMES = ENUM_NAMES(
    TAG_MAIN, [TAG_BREAK] = "break", [TAG_ASIDE_BEFORE] = "aside_before",
    [TAG_ASIDE_AFTER] = "aside_after", [TAG_NOT_PREVIOUS] = "not_previous",
    [TAG_NOT_NEXT] = "not_next", [TAG_TAKE_BACK] = "take_back", [TAG_ENEMY] = "enemy",
    [TAG_ME] = "me", [TAG_REMARK] = "remark", [TAG_QUESTION] = "question", [TAG_UNSURE] = "unsure",
    [TAG_FILLER] = "filler", [TAG_UNKNOWN] = "unknown", [TAG_THREAT] = "threat");

static const Names TOPIC_NAMES = ENUM_NAMES(
    TOPIC_COUNT, [TOPIC_NONE] = "", [TOPIC_COOLDOWNS] = "cooldowns", [TOPIC_KILL] = "kill",
    [TOPIC_HINT] = "hint", [TOPIC_HELP] = "help", [TOPIC_STATUS] = "status");

Tags tags_new(const DuelRules *rules) {
    Tags tags = {g_ptr_array_new_with_free_func(g_free), g_hash_table_new(g_str_hash, g_str_equal)};
    add_all(&tags, "", &MARK_NAMES);
    add_all(&tags, "main.", &MAIN_NAMES);
    add_all(&tags, "sub.", &SUB_NAMES);
    add_all(&tags, "skill.", &SKILL_NAMES);
    add_all(&tags, "skill.", &(Names){SPELL_NAMES.all, SPELL_R});
    add_all(&tags, "act.", &ACT_NAMES);
    add_all(&tags, "dir.", &AIM_NAMES);
    for (int i = 0; i < MAX_ITEMS; i++)
        add(&tags, g_strconcat("item.", rules->tactics.items[i].id, NULL));
    add_all(&tags, "ask.", &TOPIC_NAMES);
    return tags;
}

void tags_clear(Tags *tags) {
    g_hash_table_unref(tags->by_name);
    g_ptr_array_unref(tags->names);
}

Tag tags_find(const Tags *tags, const char *name) {
    unsigned place = GPOINTER_TO_UINT(g_hash_table_lookup(tags->by_name, name));
    return (Tag)(place > 0 ? place - 1 : NO_TAG);
}

Tag tags_define(Tags *tags, const char *name) {
    Tag tag = tags_find(tags, name);
    if (tag != NO_TAG || tags->names->len == MAX_TAGS)
        return tag;
    // An item that the shop has dropped is harmless, and must not break the vocabulary.
    bool may_be_new = !strchr(name, '.') || g_str_has_prefix(name, "item.") ||
                      g_str_has_prefix(name, "their.") || g_str_has_prefix(name, "no.");
    return may_be_new ? add(tags, g_strdup(name)) : NO_TAG;
}
