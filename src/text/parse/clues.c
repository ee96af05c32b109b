#include "text/parse/clues.h"

#include "content/duel_names.h"

enum { SHORTEST_PART = 2, LONGEST_PART = 6, LATIN_PART = 4, MANY_WORDS = 9, MANY_LOOSE = 4 };

static void spell(GString *clues, const char *kind, const Letters *letters, int start, int end) {
    g_string_append(clues, kind);
    for (int at = start; at < end; at++)
        if (letters->letter[at] < 0x80)
            g_string_append_c(clues, (char)letters->letter[at]);
        else
            g_string_append_unichar(clues, letters->letter[at]);
    g_string_append_c(clues, ' ');
}

static void note(GString *clues, const char *kind, const char *first, const char *second) {
    g_string_append(g_string_append(clues, kind), first);
    if (second)
        g_string_append(g_string_append_c(clues, '+'), second);
    g_string_append_c(clues, ' ');
}

char *clue_of_word(const Letters *letters, const Word *word) {
    GString *clue = g_string_new(NULL);
    spell(clue, LOOSE_WORD, letters, word->start, word->end);
    return g_strchomp(g_string_free(clue, FALSE));
}

// Stems and endings, so that a word that was never seen is judged by those like it.
static void note_parts(GString *clues, const Letters *letters, const Word *word, bool is_last) {
    bool latin = letter_is_latin(letters->letter[word->start]);
    for (int length = SHORTEST_PART; length <= MIN(LONGEST_PART, word->end - word->start);
         length++) {
        if (!latin || length <= LATIN_PART)
            spell(clues, is_last ? "z:" : "e:", letters, word->end - length, word->end);
        for (int at = word->start; at + length <= word->end; at++) {
            gunichar first = letters->letter[at];
            if (latin ? length == LATIN_PART
                      : !letter_is_vowel_jamo(first) && !letter_is_final_jamo(first) &&
                            !letter_is_vowel_jamo(letters->letter[at + length]))
                spell(clues, at == word->start ? "s:" : "p:", letters, at, at + length);
        }
    }
}

static int note_words(GString *clues, const Sentence *sentence) {
    const Letters *letters = &sentence->letters;
    const Word *words = (void *)sentence->words->data;
    int count = (int)sentence->words->len;
    int loose = 0;
    for (int i = 0; i < count; i++) {
        const Word *word = &words[i];
        // The judge was not fitted on every name, so it goes by their tags alone.
        if (word->is_name)
            continue;
        spell(clues, word->loose ? LOOSE_WORD : "w:", letters, word->start, word->end);
        note_parts(clues, letters, word, i == count - 1);
        if (i == 0 || i == count - 1)
            spell(clues,
                  count == 1 ? "only:"
                  : i == 0   ? "first:"
                             : "last:",
                  letters, word->start, word->end);
        if (i > 0 && !word[-1].is_name)
            spell(clues, "ww:", letters, word[-1].start, word->end);
        loose += word->loose;
    }
    return loose;
}

static void note_tags(GString *clues, const char *kind, const Tags *tags, const GArray *tokens) {
    const char *before = "^";
    for (unsigned i = 0; i < tokens->len; i++) {
        Token token = g_array_index(tokens, Token, i);
        if (token.tag == TAG_FILLER)
            continue;
        note(clues, kind, tags_name(tags, token.tag), NULL);
        note(clues, kind, before, tags_name(tags, token.tag));
        before = tags_name(tags, token.tag);
    }
    note(clues, kind, before, "$");
}

char *clues_of(const Tags *tags, const Sentence *sentence, const Literal *literal, Mode mode) {
    GString *clues = g_string_sized_new(2048);
    int loose = note_words(clues, sentence);
    note_tags(clues, "t:", tags, sentence->tokens);
    note_tags(clues, "o:", tags, sentence->orders);
    for (unsigned i = 0; i < sentence->tokens->len; i++)
        if (g_array_index(sentence->tokens, Token, i).mended)
            note(clues, "mended", "", NULL);
    const char *kind = literal->asks               ? "asks"
                       : literal->moves.count == 0 ? "none"
                       : sentence->doubtful        ? "doubtful"
                       : literal->moves.count > 1  ? "several"
                       : literal->unclear          ? "unclear"
                                                   : "clear";
    g_string_append_printf(clues, "any %s %s %s+loose:%d words:%d ", MODE_NAMES.all[mode], kind,
                           kind, MIN(loose, MANY_LOOSE),
                           MIN((int)sentence->words->len, MANY_WORDS));
    return g_string_free(clues, FALSE);
}
