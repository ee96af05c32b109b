// The vocabulary: phrases, and the tags that they stand for.
#pragma once

#include "content/document.h"
#include "text/parse/letters.h"
#include "text/parse/tags.h"

enum { MAX_PHRASE_TAGS = 6, MAX_PHRASE_LETTERS = 64, MAX_MATCHES = 32 };

typedef struct {
    gunichar *letter; // ends in 0
    int length;
    uint64_t spaces; // one bit for each letter that follows a space
    bool starts_word, ends_word;
    bool is_stem; // its last syllable may take a final consonant
    int tag_count;
    Tag tags[MAX_PHRASE_TAGS];
} Phrase;

typedef struct {
    GArray *phrases; // sorted by lexicon_finish
} Lexicon;

Lexicon lexicon_new(void);
void lexicon_clear(Lexicon *lexicon);

// Reads a file of words: an object from one or more tags to a list of phrases.
void lexicon_read(Lexicon *lexicon, Tags *tags, Node root);

// Reads a list of phrases that all have one meaning.
void lexicon_read_list(Lexicon *lexicon, Node list, Phrase meaning);

// Adds a name from the catalogue. The vocabulary's own phrases win over it.
void lexicon_add_name(Lexicon *lexicon, const char *name, Tag tag);

void lexicon_finish(Lexicon *lexicon);

// Every phrase whose letters stand at this place, shortest first. Returns how many.
int lexicon_lookup(const Lexicon *lexicon, const gunichar *letters,
                   const Phrase *found[MAX_MATCHES]);

// The phrases that begin with a letter.
const Phrase *lexicon_starting_with(const Lexicon *lexicon, gunichar letter, int *count);
