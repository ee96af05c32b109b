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
    bool is_stem;  // its last syllable may take a final consonant
    unsigned kits; // a bit for the champion whose word it is, or 0 for everyone's
    bool is_own;   // from a rule folder
    bool is_name;  // see Token
    int tag_count; // 0 for a built-in phrase that a rule folder forgets
    Tag tags[MAX_PHRASE_TAGS];
} Phrase;

typedef struct {
    GArray *phrases;      // sorted by lexicon_finish
    GHashTable *by_sound; // the phrases that name something
} Lexicon;

Lexicon lexicon_new(void);
void lexicon_clear(Lexicon *lexicon);

// Reads a file of words: an object from one or more tags to a list of phrases, and from a
// champion's id to such an object. Of two phrases that are spelt the same the first wins, so a rule
// folder's own come first.
void lexicon_read(Lexicon *lexicon, Tags *tags, const DuelRules *rules, Node root, bool is_own);

// Reads a list of phrases that all have one meaning.
void lexicon_read_list(Lexicon *lexicon, Node list, Phrase meaning);

// Adds a name from the catalogue. The vocabulary's own phrases win over it.
void lexicon_add_name(Lexicon *lexicon, const char *name, Tag tag, unsigned kits);

void lexicon_finish(Lexicon *lexicon);

// Every phrase whose letters stand at this place, shortest first. Returns how many.
int lexicon_lookup(const Lexicon *lexicon, const gunichar *letters,
                   const Phrase *found[MAX_MATCHES]);

// The phrases that begin with a letter.
const Phrase *lexicon_starting_with(const Lexicon *lexicon, gunichar letter, int *count);

// A phrase that sounds like these letters, or NULL.
const Phrase *lexicon_sounding_like(const Lexicon *lexicon, const gunichar *letters, int count);
