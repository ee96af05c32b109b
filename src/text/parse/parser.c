#include "text/parse/parser.h"

#include "content/duel_data.h"
#include "content/duel_names.h"
#include "text/modes/mode_reading.h"
#include "text/parse/clauses.h"
#include "text/parse/clues.h"
#include "text/parse/grammar.h"
#include "text/parse/keyboard.h"
#include "text/parse/scan.h"

typedef enum { STAGE_BEFORE, STAGE_AFTER, STAGE_COUNT } Stage;

struct Parser {
    Tags tags;
    Lexicon lexicon, answers;
    GArray *rules[MODE_COUNT][STAGE_COUNT];
    Weights *weights;
    const DuelRules *duel; // for the champions' ids
};

static void read_words(Node root, void *into) {
    Parser *parser = into;
    lexicon_read(&parser->lexicon, &parser->tags, parser->duel, root, false);
}

static void read_own_words(Node root, void *into) {
    Parser *parser = into;
    lexicon_read(&parser->lexicon, &parser->tags, parser->duel, root, true);
}

// The file is a list of groups, each of rules for one stage of one mode or of both.
static void read_grammar(Node root, void *into) {
    enum { MAX_GROUPS = 200 };
    const Names stages =
        ENUM_NAMES(STAGE_COUNT, [STAGE_BEFORE] = "before", [STAGE_AFTER] = "after");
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

static void learn_name(Parser *parser, const json_t *catalogue, const char *prefix, int tag,
                       unsigned kits) {
    g_autofree char *key = g_strconcat(prefix, tags_name(&parser->tags, (Tag)tag), NULL);
    const char *name = entry_line(json_object_get(catalogue, key), 0);
    if (name)
        lexicon_add_name(&parser->lexicon, name, (Tag)tag, kits);
}

// Whatever the screen calls an item or a skill can be typed.
static void learn_names(Parser *parser, const DuelRules *rules, const json_t *catalogue) {
    for (int i = 0; i < rules->tactics.item_count; i++)
        learn_name(parser, catalogue, "", TAG_ITEM + i, 0);
    for (int kit = 0; kit < rules->kit_count; kit++) {
        g_autofree char *prefix = g_strdup_printf("champion.%s.", champion_id(rules, kit));
        for (int skill = 0; skill <= SKILL_R; skill++)
            learn_name(parser, catalogue, kit == 0 ? "" : prefix, TAG_SKILL + skill, 1U << kit);
    }
}

Parser *parser_load(const Folder *folder, const DuelRules *rules,
                    json_t *const catalogues[LANGUAGE_COUNT], GError **error) {
    Parser *parser = g_new(Parser, 1);
    *parser =
        (Parser){tags_new(rules), lexicon_new(),
                 lexicon_new(),   {{grammar_new(), grammar_new()}, {grammar_new(), grammar_new()}},
                 weights_new(),   rules};
    if (!folder_read_own(folder, "words/en.json", read_own_words, parser, error) ||
        !folder_read_own(folder, "words/ko.json", read_own_words, parser, error) ||
        !folder_read_own(folder, "words/answers.json", answers_read, &parser->answers, error) ||
        !folder_read(NULL, "words/en.json", read_words, parser, error) ||
        !folder_read(NULL, "words/ko.json", read_words, parser, error) ||
        !folder_read(NULL, "words/answers.json", answers_read, &parser->answers, error) ||
        !folder_read(folder, "words/grammar.json", read_grammar, parser, error) ||
        !folder_read(folder, "words/weights.json", weights_read, parser->weights, error)) {
        parser_free(parser);
        return NULL;
    }
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        learn_names(parser, rules, catalogues[language]);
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
    g_hash_table_unref(parser->weights);
    tags_clear(&parser->tags);
    g_free(parser);
}

static void trace_stage(const Parser *parser, const GArray *tokens, GString *trace) {
    if (!trace)
        return;
    for (unsigned i = 0; i < tokens->len; i++)
        g_string_append_printf(trace, "%s ",
                               tags_name(&parser->tags, g_array_index(tokens, Token, i).tag));
    g_string_append(trace, "=> ");
}

// The share of its letters that are in a phrase, spelt right.
static int percent_known(const Sentence *sentence) {
    int known = 0;
    for (unsigned i = 0, end = 0; i < sentence->tokens->len; i++) {
        Token token = g_array_index(sentence->tokens, Token, i);
        if (token.tag != TAG_UNKNOWN && !token.mended && token.start >= end)
            known += (int)(end = token.end) - token.start;
    }
    return PERCENT * known / MAX(sentence->letters.count, 1);
}

static Sentence scan_either_layout(const Parser *parser, const View *view, const char *text,
                                   bool mend_hangul) {
    enum { CLEAR_GAIN = 35 };
    Sentence typed = scan(&parser->lexicon, view, text, mend_hangul);
    int to_beat = percent_known(&typed) + CLEAR_GAIN;
    g_autofree char *keys = to_beat < PERCENT ? keyboard_switch(text) : NULL;
    if (!keys)
        return typed;
    Sentence switched = scan(&parser->lexicon, view, keys, false);
    bool better = percent_known(&switched) > to_beat;
    sentence_clear(better ? &typed : &switched);
    return better ? switched : typed;
}

// Drops the words and the tokens before the last "no, wait".
static void take_back(Sentence *sentence, GArray *row) {
    unsigned count = row->len;
    while (count > 0 && g_array_index(row, Token, count - 1).tag != TAG_TAKE_BACK)
        count--;
    int start = count > 0 ? g_array_index(row, Token, count - 1).end : 0;
    g_array_remove_range(row, 0, count);
    while (sentence->words->len > 0 && g_array_index(sentence->words, Word, 0).end <= start)
        g_array_remove_index(sentence->words, 0);
    while (sentence->tokens->len > 0 && g_array_index(sentence->tokens, Token, 0).end <= start)
        g_array_remove_index(sentence->tokens, 0);
}

static unsigned spells_named(const GArray *row) {
    unsigned spells = 0;
    for (unsigned i = 0; i < row->len; i++) {
        Tag tag = g_array_index(row, Token, i).tag;
        if (tag_is_skill(tag))
            spells |= 1U << (tag < TAG_KEY ? skill_spell((Skill)(tag - TAG_SKILL))
                                           : (Spell)(tag - TAG_KEY));
    }
    return spells;
}

static Literal literal_of(const DuelRules *rules, const View *view, const GArray *orders) {
    Literal literal = {.topics = said_between(orders, TAG_ASK, TAG_FREE),
                       .unclear = tokens_have(orders, TAG_UNSURE)};
    literal.asks = literal.topics.count > 0 || tokens_have(orders, TAG_QUESTION);
    mode_reading(view->known.mode)->read_orders(rules, view, orders, &literal);
    return literal;
}

static bool found_nothing(const Study *study) {
    return study->literal.moves.count == 0 && !study->literal.asks;
}

static void find_orders(const Parser *parser, const DuelRules *rules, const View *view,
                        Study *study, GString *trace) {
    GArray *const *grammar = parser->rules[view->known.mode];
    Sentence *sentence = &study->sentence;
    g_autoptr(GArray) row = g_array_new(FALSE, FALSE, sizeof(Token));
    for (unsigned i = 0; i < sentence->tokens->len; i++)
        if (g_array_index(sentence->tokens, Token, i).tag != TAG_FILLER)
            g_array_append_val(row, g_array_index(sentence->tokens, Token, i));
    trace_stage(parser, row, trace);
    grammar_apply(grammar[STAGE_BEFORE], row);
    take_back(sentence, row);
    trace_stage(parser, row, trace);
    sentence->named = spells_named(row);
    for (int pass = 0; pass < 2 && found_nothing(study); pass++) {
        g_autoptr(GArray) orders = clauses_sort_out(&parser->tags, row, pass > 0);
        grammar_apply(grammar[STAGE_AFTER], orders);
        trace_stage(parser, orders, trace);
        study->literal = literal_of(rules, view, orders);
        sentence->doubtful = pass > 0;
        if (pass == 0 || !found_nothing(study)) {
            g_clear_pointer(&sentence->orders, g_array_unref);
            sentence->orders = g_steal_pointer(&orders);
        }
    }
}

Study parser_study(const Parser *parser, const DuelRules *rules, const View *view, const char *text,
                   GString *trace) {
    Study study = {0};
    for (int pass = 0; pass < (g_str_is_ascii(text) ? 1 : 2) && found_nothing(&study); pass++) {
        sentence_clear(&study.sentence);
        study.sentence = scan_either_layout(parser, view, text, pass > 0);
        find_orders(parser, rules, view, &study, trace);
    }
    study.clues = clues_of(&parser->tags, &study.sentence, &study.literal, (Mode)view->known.mode);
    return study;
}

Reading parser_read(const Parser *parser, const DuelRules *rules, const View *view,
                    const char *text, GString *trace) {
    if (!g_utf8_validate(text, -1, NULL))
        return (Reading){READING_BROKEN};
    if (g_utf8_strlen(text, -1) > MAX_SENTENCE_CHARACTERS)
        return (Reading){READING_TOO_LONG};
    g_auto(Study) study = parser_study(parser, rules, view, text, trace);
    return reading_of(rules, view, &study, parser->weights);
}

Answer parser_answer(const Parser *parser, const char *text) {
    if (!g_utf8_validate(text, -1, NULL))
        return ANSWER_NONE;
    g_auto(Letters) letters = letters_of(text);
    return answer_in(&parser->answers, &letters);
}
