#include "text/parse/grammar.h"

enum { MAX_TERMS = 8, MAX_RULES = 2000, MAX_GAP = 3, MAX_TOKENS = 4096, WORD_BITS = 64 };

typedef struct {
    uint64_t words[MAX_TAGS / WORD_BITS];
} TagSet;

typedef enum { TERM_TAGS, TERM_GAP, TERM_CLAUSE_START, TERM_CLAUSE_END } TermKind;

typedef struct {
    TermKind kind;
    TagSet tags;
} Term;

typedef struct {
    int term_count, output_count, needed_count;
    Term terms[MAX_TERMS];
    int output[MAX_TERMS];    // a tag, or minus the number of the matched token to keep
    TagSet needed[2], barred; // somewhere in the sentence
} Rule;

static void set_add(TagSet *set, Tag tag) {
    set->words[tag / WORD_BITS] |= (uint64_t)1 << tag % WORD_BITS;
}
static bool set_has(const TagSet *set, Tag tag) {
    return (set->words[tag / WORD_BITS] >> tag % WORD_BITS & 1) != 0;
}

static bool sets_meet(const TagSet *a, const TagSet *b) {
    uint64_t common = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(a->words); i++)
        common |= a->words[i] & b->words[i];
    return common != 0;
}

GArray *grammar_new(void) { return g_array_new(FALSE, FALSE, sizeof(Rule)); }

// "their.x" and "no.x" come into being when a rule asks for them.
static Tag known_tag(Tags *tags, const char *name) {
    bool derived = g_str_has_prefix(name, "their.") || g_str_has_prefix(name, "no.");
    return derived && tags_find(tags, strchr(name, '.') + 1) != NO_TAG ? tags_define(tags, name)
                                                                       : tags_find(tags, name);
}

static bool add_by_prefix(TagSet *set, Tags *tags, const char *pattern) {
    g_autofree char *prefix = g_strndup(pattern, strlen(pattern) - 1);
    bool derived = g_str_has_prefix(prefix, "their.") || g_str_has_prefix(prefix, "no.");
    const char *base = derived ? strchr(prefix, '.') + 1 : prefix;
    bool found = false;
    for (unsigned i = 0, count = tags->names->len; i < count; i++) {
        const char *name = g_ptr_array_index(tags->names, i);
        if (!g_str_has_prefix(name, base))
            continue;
        g_autofree char *full = g_strdup_printf("%.*s%s", (int)(base - prefix), prefix, name);
        Tag tag = known_tag(tags, full);
        if (tag != NO_TAG)
            set_add(set, tag);
        found = true;
    }
    return found;
}

// "a|b|main.*"
static void read_set(TagSet *set, Tags *tags, const char *text, Node node) {
    g_auto(GStrv) names = g_strsplit(text, "|", -1);
    for (char **name = names; *name; name++) {
        Tag tag = known_tag(tags, *name);
        if (tag != NO_TAG)
            set_add(set, tag);
        else if (!g_str_has_suffix(*name, ".*") || !add_by_prefix(set, tags, *name))
            node_fault(node, "no word or rule gives the tag \"%.60s\"", *name);
    }
}

static char **read_pattern(Rule *rule, Tags *tags, char **part, Node node, int *matched) {
    for (; *part && strcmp(*part, "->") != 0 && rule->term_count < MAX_TERMS; part++) {
        Term *term = &rule->terms[rule->term_count++];
        term->kind = strcmp(*part, "..") == 0  ? TERM_GAP
                     : strcmp(*part, "^") == 0 ? TERM_CLAUSE_START
                     : strcmp(*part, "$") == 0 ? TERM_CLAUSE_END
                                               : TERM_TAGS;
        if (term->kind == TERM_TAGS)
            read_set(&term->tags, tags, *part, node);
        *matched += term->kind == TERM_TAGS;
    }
    if (*matched > 0 && g_strcmp0(*part, "->") == 0)
        return part + 1;
    node_fault(node, "must be 1 to %d terms, then ->", MAX_TERMS);
    return part;
}

static bool is_condition(const char *part) {
    return strcmp(part, "if") == 0 || strcmp(part, "unless") == 0;
}

static Rule read_rule(Tags *tags, Node node) {
    g_auto(GStrv) parts = g_strsplit(node_string(node), " ", -1);
    Rule rule = {0};
    int matched = 0;
    char **part = read_pattern(&rule, tags, parts, node, &matched);
    for (; *part && !is_condition(*part) && rule.output_count < MAX_TERMS; part++) {
        gint64 kept = 0;
        bool keeps = **part == '$' &&
                     g_ascii_string_to_signed(*part + 1, 10, 1, MAX(matched, 1), &kept, NULL);
        int output = keeps ? -(int)kept : known_tag(tags, *part);
        if (output == NO_TAG)
            node_fault(node, "\"%.60s\" is neither a tag nor a matched token", *part);
        rule.output[rule.output_count++] = output;
    }
    for (; part[0] && part[1] && is_condition(part[0]); part += 2) {
        if (strcmp(part[0], "unless") == 0)
            read_set(&rule.barred, tags, part[1], node);
        else if (rule.needed_count < (int)G_N_ELEMENTS(rule.needed))
            read_set(&rule.needed[rule.needed_count++], tags, part[1], node);
        else
            break;
    }
    if (*part)
        node_fault(node, "cannot be read from \"%.60s\" on", *part);
    return rule;
}

void grammar_declare(Tags *tags, Node list) {
    for (int i = 0, count = node_count(list, 0, MAX_RULES); i < count; i++) {
        const char *arrow = strstr(node_string(node_item(list, i)), "-> ");
        g_auto(GStrv) parts = g_strsplit(arrow ? arrow + strlen("-> ") : "", " ", -1);
        for (char **part = parts; *part && !is_condition(*part); part++)
            if (**part != '$')
                tags_define(tags, *part);
    }
}

void grammar_read(GArray *rules, Tags *tags, Node list) {
    for (int i = 0, count = node_count(list, 0, MAX_RULES); i < count; i++) {
        Rule rule = read_rule(tags, node_item(list, i));
        g_array_append_val(rules, rule);
    }
}

typedef struct {
    const Token *tokens;
    int count;
    int places[MAX_TERMS]; // of the tokens that matched
    int matched;
} Match;

static bool matches(const Term *term, const Term *end, Match *match, int at, int matched) {
    if (term == end) {
        match->matched = matched;
        return true;
    }
    bool clause_ends = at == match->count || tag_ends_clause(match->tokens[at].tag);
    switch (term->kind) {
    case TERM_CLAUSE_START:
        return (at == 0 || tag_ends_clause(match->tokens[at - 1].tag)) &&
               matches(term + 1, end, match, at, matched);
    case TERM_CLAUSE_END: return clause_ends && matches(term + 1, end, match, at, matched);
    case TERM_GAP:
        for (int skipped = 0; !matches(term + 1, end, match, at + skipped, matched); skipped++)
            if (skipped == MAX_GAP || at + skipped == match->count ||
                tag_ends_clause(match->tokens[at + skipped].tag))
                return false;
        return true;
    default:
        match->places[matched] = at;
        return at < match->count && set_has(&term->tags, match->tokens[at].tag) &&
               matches(term + 1, end, match, at + 1, matched + 1);
    }
}

// Puts the rule's output where the first matched token was. Returns the place after it.
static int rewrite(const Rule *rule, const Match *match, GArray *tokens) {
    Token output[MAX_TERMS];
    for (int i = 0; i < rule->output_count; i++) {
        int wanted = rule->output[i];
        output[i] = match->tokens[match->places[wanted < 0 ? -wanted - 1 : 0]];
        output[i].tag = wanted < 0 ? output[i].tag : (Tag)wanted;
    }
    for (int i = match->matched - 1; i >= 0; i--)
        g_array_remove_index(tokens, (unsigned)match->places[i]);
    g_array_insert_vals(tokens, (unsigned)match->places[0], output, (unsigned)rule->output_count);
    // A rule that shortens the row may match its own output, which is how a run collapses.
    return match->places[0] + (rule->output_count < match->matched ? 0 : rule->output_count);
}

static TagSet tags_in(const GArray *tokens) {
    TagSet set = {0};
    for (unsigned i = 0; i < tokens->len; i++)
        set_add(&set, g_array_index(tokens, Token, i).tag);
    return set;
}

static bool may_apply(const Rule *rule, const TagSet *present) {
    for (int i = 0; i < rule->term_count; i++)
        if (rule->terms[i].kind == TERM_TAGS && !sets_meet(&rule->terms[i].tags, present))
            return false;
    for (int i = 0; i < rule->needed_count; i++)
        if (!sets_meet(&rule->needed[i], present))
            return false;
    return !sets_meet(&rule->barred, present);
}

void grammar_apply(const GArray *rules, GArray *tokens) {
    TagSet present = tags_in(tokens);
    for (unsigned i = 0; i < rules->len; i++) {
        const Rule *rule = &g_array_index(rules, Rule, i);
        if (!may_apply(rule, &present))
            continue;
        for (int at = 0; at < (int)tokens->len && tokens->len < MAX_TOKENS;) {
            Match match = {(void *)tokens->data, (int)tokens->len};
            at = matches(rule->terms, rule->terms + rule->term_count, &match, at, 0)
                     ? rewrite(rule, &match, tokens)
                     : at + 1;
        }
        present = tags_in(tokens);
    }
}
