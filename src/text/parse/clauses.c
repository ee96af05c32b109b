#include "text/parse/clauses.h"

typedef struct {
    const Token *tokens;
    int start, end; // `end` is the token that closes it, if there is one
    bool aside;
    int denied_from; // by a closing "not_previous"
} Clause;

static bool is_content(Tag tag) { return tag >= TAG_UNKNOWN; }

static Clause clause_at(const GArray *row, int start) {
    const Token *tokens = (void *)row->data;
    Clause clause = {tokens, start, start, start > 0 && tokens[start - 1].tag == TAG_ASIDE_AFTER};
    for (; clause.end < (int)row->len && !tag_ends_clause(tokens[clause.end].tag); clause.end++)
        clause.aside |= tokens[clause.end].tag == TAG_REMARK;
    Tag closer = clause.end < (int)row->len ? tokens[clause.end].tag : TAG_BREAK;
    clause.aside |= closer == TAG_ASIDE_BEFORE;
    clause.denied_from = clause.end;
    // "Q 왼쪽 말고 오른쪽" denies the direction alone.
    if (closer == TAG_NOT_PREVIOUS && clause.end > start)
        clause.denied_from = tag_is_direction(tokens[clause.end - 1].tag) ? clause.end - 1 : start;
    return clause;
}

static void keep(const Tags *tags, GArray *kept, Token token, const char *prefix) {
    if (prefix) {
        g_autofree char *name = g_strconcat(prefix, tags_name(tags, token.tag), NULL);
        token.tag = tags_find(tags, name);
    }
    if (token.tag != NO_TAG)
        g_array_append_val(kept, token);
}

static void sort_out(const Tags *tags, const Clause *clause, GArray *kept) {
    bool about_enemy = false;
    bool denying = false;
    for (int at = clause->start; at < clause->end; at++) {
        Token token = clause->tokens[at];
        bool denied = denying || at >= clause->denied_from;
        bool aside = clause->aside || about_enemy;
        if (token.tag == TAG_ENEMY || token.tag == TAG_ME) {
            denying = denying && !about_enemy;
            about_enemy = token.tag == TAG_ENEMY;
        } else if (token.tag == TAG_NOT_NEXT) {
            denying = true;
        } else if (token.tag == TAG_QUESTION || token.tag == TAG_UNSURE) {
            keep(tags, kept, token, NULL);
        } else if (is_content(token.tag) && !(denied && aside)) {
            keep(tags, kept, token, denied ? "no." : aside ? "their." : NULL);
        }
        if (at > clause->start && clause->tokens[at - 1].tag == TAG_NOT_NEXT &&
            tag_is_direction(token.tag))
            denying = false;
    }
}

GArray *clauses_sort_out(const Tags *tags, const GArray *tokens, bool benefit_of_doubt) {
    int last = (int)tokens->len - 1;
    while (last > 0 && g_array_index(tokens, Token, last).tag < TAG_MAIN)
        last--;
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(Token));
    for (int start = 0; start < (int)tokens->len;) {
        Clause clause = clause_at(tokens, start);
        clause.aside &= !(benefit_of_doubt && clause.end > last);
        unsigned before = kept->len;
        sort_out(tags, &clause, kept);
        if (before > 0 && kept->len > before)
            g_array_insert_vals(kept, before, &(Token){TAG_BREAK}, 1);
        start = clause.end + 1;
    }
    return kept;
}
