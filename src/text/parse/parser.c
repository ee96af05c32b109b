#include "text/parse/parser.h"

#include "content/folder.h"
#include "text/parse/clauses.h"
#include "text/parse/grammar.h"
#include "text/parse/scan.h"

typedef enum { STAGE_BEFORE, STAGE_AFTER, STAGE_COUNT } Stage;

struct Parser {
    Tags tags;
    Lexicon lexicon, answers;
    GArray *rules[MODE_COUNT][STAGE_COUNT];
};

static void read_words(Node root, void *into) {
    Parser *parser = into;
    lexicon_read(&parser->lexicon, &parser->tags, root);
}

// The file is a list of groups, each of rules for one stage of one mode or of both.
static void read_grammar(Node root, void *into) {
    enum { MAX_GROUPS = 200 };
    const Names stages = NAMES("before", "after");
    Parser *parser = into;
    int count = node_count(root, 0, MAX_GROUPS);
    for (int i = 0; i < count; i++)
        grammar_declare(&parser->tags, node_get(node_item(root, i), "rules"));
    for (int i = 0; i < count; i++) {
        Node group = node_item(root, i);
        Node only = node_get(group, "mode");
        int stage = node_name(node_get(group, "stage"), &stages);
        g_autoptr(GArray) rules = grammar_new();
        node_string(node_get(group, "about"));
        grammar_read(rules, &parser->tags, node_get(group, "rules"));
        for (Mode mode = 0; mode < MODE_COUNT; mode++)
            if (!node_is_set(only) || node_name(only, &MODE_NAMES) == (int)mode)
                g_array_append_vals(parser->rules[mode][stage], rules->data, rules->len);
    }
}

static void learn_item_names(Parser *parser, const DuelRules *rules, const json_t *catalogue) {
    for (int i = 0; i < rules->tactics.item_count; i++) {
        const char *key = g_ptr_array_index(parser->tags.names, TAG_ITEM + i);
        lexicon_add_name(&parser->lexicon, entry_line(json_object_get(catalogue, key), 0),
                         (Tag)(TAG_ITEM + i));
    }
}

Parser *parser_load(const char *folder, const DuelRules *rules,
                    json_t *const catalogues[LANGUAGE_COUNT], GError **error) {
    Parser *parser = g_new(Parser, 1);
    *parser = (Parser){tags_new(rules),
                       lexicon_new(),
                       lexicon_new(),
                       {{grammar_new(), grammar_new()}, {grammar_new(), grammar_new()}}};
    if (!folder_read(folder, "words/en.json", read_words, parser, error) ||
        !folder_read(folder, "words/ko.json", read_words, parser, error) ||
        !folder_read(folder, "words/answers.json", answers_read, &parser->answers, error) ||
        !folder_read(folder, "words/grammar.json", read_grammar, parser, error)) {
        parser_free(parser);
        return NULL;
    }
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        learn_item_names(parser, rules, catalogues[language]);
    lexicon_finish(&parser->lexicon);
    lexicon_finish(&parser->answers);
    return parser;
}

void parser_free(Parser *parser) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        for (Stage stage = 0; stage < STAGE_COUNT; stage++)
            g_array_unref(parser->rules[mode][stage]);
    lexicon_clear(&parser->lexicon);
    lexicon_clear(&parser->answers);
    tags_clear(&parser->tags);
    g_free(parser);
}

static void trace_stage(const Parser *parser, const GArray *tokens, GString *trace,
                        const char *end) {
    for (unsigned i = 0; trace && i < tokens->len; i++)
        g_string_append_printf(
            trace, "%s ",
            (char *)g_ptr_array_index(parser->tags.names, g_array_index(tokens, Token, i).tag));
    if (trace)
        g_string_append(trace, end);
}

static void note_ignored(Reading *reading, const Letters *letters, const GArray *tokens) {
    enum { SHOWN_LETTERS = 30 };
    for (unsigned i = 0; i < tokens->len && !*reading->ignored; i++) {
        Token token = g_array_index(tokens, Token, i);
        g_autofree char *text =
            token.tag == TAG_UNKNOWN
                ? letters_text(letters, token.start, MIN(token.end, token.start + SHOWN_LETTERS))
                : NULL;
        g_strlcpy(reading->ignored, text ? text : "", sizeof reading->ignored);
    }
}

static Reading read_letters(const Parser *parser, const DuelRules *rules, const View *view,
                            const Letters *letters, bool mend_hangul, GString *trace) {
    GArray *const *grammar = parser->rules[view->known.mode];
    g_autoptr(GArray) tokens = scan(&parser->lexicon, letters, mend_hangul);
    trace_stage(parser, tokens, trace, "=> ");
    grammar_apply(grammar[STAGE_BEFORE], tokens);
    trace_stage(parser, tokens, trace, "=> ");
    g_autoptr(GArray) orders = clauses_sort_out(&parser->tags, tokens);
    trace_stage(parser, orders, trace, "=> ");
    grammar_apply(grammar[STAGE_AFTER], orders);
    trace_stage(parser, orders, trace, ";");
    Reading reading = reading_of(rules, view, orders);
    note_ignored(&reading, letters, orders);
    return reading;
}

Reading parser_read(const Parser *parser, const DuelRules *rules, const View *view,
                    const char *text, GString *trace) {
    if (!g_utf8_validate(text, -1, NULL))
        return (Reading){READING_BROKEN};
    if (g_utf8_strlen(text, -1) > MAX_SENTENCE_CHARACTERS)
        return (Reading){READING_TOO_LONG};
    g_auto(Letters) letters = letters_of(text);
    Reading reading = read_letters(parser, rules, view, &letters, false, trace);
    if (reading.kind != READING_NOTHING)
        return reading;
    // A mended Korean word is a guess, so it is offered and never played outright.
    reading = read_letters(parser, rules, view, &letters, true, trace);
    reading.kind = reading.count > 0 ? READING_UNSURE : READING_NOTHING;
    return reading;
}

Answer parser_answer(const Parser *parser, const char *text) {
    if (!g_utf8_validate(text, -1, NULL))
        return ANSWER_NONE;
    g_auto(Letters) letters = letters_of(text);
    return answer_in(&parser->answers, &letters);
}
