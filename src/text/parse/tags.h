// Tags: what words stand for. Some mean something to the parser, and the rest only to the grammar.
#pragma once

#include "core/duel/rules.h"

#include <glib.h>

typedef uint16_t Tag;

typedef enum {
    TOPIC_NONE,
    TOPIC_COOLDOWNS,
    TOPIC_KILL,
    TOPIC_HINT,
    TOPIC_HELP,
    TOPIC_STATUS,
    TOPIC_COUNT
} Topic;

enum {
    // These four end a clause.
    TAG_BREAK,
    TAG_ASIDE_BEFORE, // the clause that it ends is a reason or a condition
    TAG_ASIDE_AFTER,  // the clause that it starts is
    TAG_NOT_PREVIOUS,

    TAG_NOT_NEXT,
    TAG_TAKE_BACK, // the player thought again, and all before it is void
    TAG_ENEMY,     // from here, the clause is about the enemy
    TAG_ME,
    TAG_REMARK, // the clause tells of something and orders nothing
    TAG_QUESTION,
    TAG_UNSURE,
    TAG_FILLER,
    TAG_UNKNOWN, // a whole clause with no known word
    TAG_THREAT,  // a skill of the enemy's

    // These have dotted names, such as main.trade, and are the meanings.
    TAG_MAIN,
    TAG_SUB = TAG_MAIN + MAIN_COUNT,
    TAG_SKILL = TAG_SUB + SUB_COUNT,
    TAG_KEY = TAG_SKILL + SKILL_COUNT, // Q, W or E without a number
    TAG_ACT = TAG_KEY + SPELL_R,
    TAG_DIR = TAG_ACT + ACT_COUNT,
    TAG_ITEM = TAG_DIR + AIM_COUNT,
    TAG_ASK = TAG_ITEM + MAX_ITEMS,
    TAG_FREE = TAG_ASK + TOPIC_COUNT,

    MAX_TAGS = 1024,
    NO_TAG = MAX_TAGS,
};

typedef struct {
    GPtrArray *names;
    GHashTable *by_name;
} Tags;

typedef struct {
    Tag tag;
    uint16_t start, end; // in the letters of the sentence
    bool mended;         // from a misspelt word
    bool is_name;        // a champion's word, or a modder's
} Token;

static inline bool tokens_have(const GArray *tokens, int tag) {
    for (unsigned i = 0; i < tokens->len; i++)
        if (g_array_index(tokens, Token, i).tag == tag)
            return true;
    return false;
}

static inline bool tag_ends_clause(Tag tag) { return tag <= TAG_NOT_PREVIOUS; }
static inline bool tag_is_meaning(Tag tag) { return tag >= TAG_MAIN && tag < TAG_FREE; }
static inline bool tag_is_skill(Tag tag) { return tag >= TAG_SKILL && tag < TAG_ACT; }
static inline bool tag_is_direction(Tag tag) { return tag >= TAG_DIR && tag < TAG_ITEM; }

Tags tags_new(const DuelRules *rules);
void tags_clear(Tags *tags);

static inline const char *tags_name(const Tags *tags, Tag tag) {
    return g_ptr_array_index(tags->names, tag);
}

// NO_TAG if there is none.
Tag tags_find(const Tags *tags, const char *name);

// Finds or makes a tag. NO_TAG if there is no room, or for a dotted name that means nothing.
Tag tags_define(Tags *tags, const char *name);
