// A sentence, as far as the vocabulary and the grammar can take it.
#pragma once

#include "text/parse/letters.h"
#include "text/parse/tags.h"

typedef struct {
    int start, end; // in the letters
    bool loose;     // no phrase of the vocabulary is in it, as it is spelt
    bool mended;
    bool is_name;
} Word;

typedef struct {
    Letters letters;
    GArray *words;  // what stands between spaces and marks
    GArray *tokens; // the phrases that were found in it
    GArray *orders; // what the grammar made of them
    bool doubtful;  // the orders are from what looks like a remark
    unsigned named; // the spells that were called by their name or key, not by what they do
} Sentence;

static inline void sentence_clear(Sentence *sentence) {
    letters_clear(&sentence->letters);
    g_clear_pointer(&sentence->words, g_array_unref);
    g_clear_pointer(&sentence->tokens, g_array_unref);
    g_clear_pointer(&sentence->orders, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sentence, sentence_clear)
