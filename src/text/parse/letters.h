// Text as the parser compares it: folded to one case and width, with Hangul taken apart into jamo
// so that a stem matches its conjugations, and with spaces as marks so that they can be missing.
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { FIRST_INITIAL = 0x1100, FIRST_VOWEL = 0x1161, FIRST_FINAL = 0x11A8, LAST_JAMO = 0x11FF };

typedef struct {
    int count;
    gunichar *letter;  // ends in 0
    bool *after_space; // also true at both ends
} Letters;

// The text must be valid UTF-8.
Letters letters_of(const char *text);
void letters_clear(Letters *letters);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Letters, letters_clear)

// A stretch as readable text again. Free it with g_free.
char *letters_text(const Letters *letters, int start, int end);

static inline bool letter_is_latin(gunichar letter) {
    return letter < 0x80 && g_ascii_isalnum((char)letter);
}
static inline bool letter_is_vowel_jamo(gunichar letter) {
    return letter >= FIRST_VOWEL && letter < FIRST_FINAL;
}
static inline bool letter_is_final_jamo(gunichar letter) {
    return letter >= FIRST_FINAL && letter <= LAST_JAMO;
}

// Whether a word ends, or begins, just before this place.
static inline bool letters_word_edge(const Letters *letters, int at) {
    gunichar next = letters->letter[at];
    return letters->after_space[at] || !g_unichar_isalnum(next) ||
           !g_unichar_isalnum(letters->letter[at - 1]) ||
           letter_is_latin(next) != letter_is_latin(letters->letter[at - 1]);
}

// Whether this place is inside a word of Latin letters.
static inline bool letters_split_word(const Letters *letters, int at) {
    return letter_is_latin(letters->letter[at]) && !letters_word_edge(letters, at);
}
