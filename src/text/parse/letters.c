#include "text/parse/letters.h"

enum { RIGHT_QUOTE = 0x2019 };

// A vowel that no consonant leads, as in 큐ㅜ, is a slip of the finger.
static bool is_stray_vowel(const Letters *letters, gunichar letter) {
    gunichar last = letters->count > 0 ? letters->letter[letters->count - 1] : 0;
    return letter_is_vowel_jamo(letter) && !letters->after_space[letters->count] &&
           (letter_is_vowel_jamo(last) || letter_is_final_jamo(last));
}

Letters letters_of(const char *text) {
    g_autofree char *decomposed = g_utf8_normalize(text, -1, G_NORMALIZE_NFKD);
    size_t room = strlen(decomposed) + 1;
    Letters letters = {0, g_new0(gunichar, room), g_new0(bool, room)};
    for (const char *at = decomposed; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isspace(letter) || letter == '-' || letter == '_')
            letters.after_space[letters.count] = true;
        else if (letter != '\'' && letter != RIGHT_QUOTE && g_unichar_isgraph(letter) &&
                 !g_unichar_ismark(letter) && !is_stray_vowel(&letters, letter))
            letters.letter[letters.count++] = g_unichar_tolower(letter);
    }
    letters.after_space[0] = letters.after_space[letters.count] = true;
    return letters;
}

void letters_clear(Letters *letters) {
    g_free(letters->letter);
    g_free(letters->after_space);
}

char *letters_text(const Letters *letters, int start, int end) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int at = start; at < end; at++) {
        if (at > start && letters->after_space[at])
            g_string_append_c(text, ' ');
        g_string_append_unichar(text, letters->letter[at]);
    }
    return g_utf8_normalize(text->str, -1, G_NORMALIZE_NFC);
}
