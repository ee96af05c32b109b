#include "text/parse/keyboard.h"

#include "content/names.h"
#include "text/parse/letters.h"

// The keys of each jamo in the standard two-set layout, in Unicode's order.
typedef struct {
    gunichar first;
    Names keys;
} Jamo;

static const Jamo INITIALS = {FIRST_INITIAL, NAMES("r", "R", "s", "e", "E", "f", "a", "q", "Q", "t",
                                                   "T", "d", "w", "W", "c", "z", "x", "v", "g")};
static const Jamo VOWELS = {FIRST_VOWEL,
                            NAMES("k", "o", "i", "O", "j", "p", "u", "P", "h", "hk", "ho", "hl",
                                  "y", "n", "nj", "np", "nl", "b", "m", "ml", "l")};
static const Jamo FINALS = {FIRST_FINAL, NAMES("r", "R", "rt", "s", "sw", "sg", "e", "f", "fr",
                                               "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "qt",
                                               "t", "T", "d", "w", "c", "z", "x", "v", "g")};

// Takes the longest jamo of a kind off the keys. A consonant before a vowel is never a final.
static bool take(const Jamo *kind, const char **keys, GString *hangul) {
    size_t longest = 0;
    int found = 0;
    for (int i = 0; i < kind->keys.count; i++) {
        size_t length = strlen(kind->keys.all[i]);
        if (length > longest && strncmp(*keys, kind->keys.all[i], length) == 0 &&
            !(kind == &FINALS && (*keys)[length] && strchr("yuiopOPhjklbnm", (*keys)[length]))) {
            longest = length;
            found = i;
        }
    }
    if (longest > 0)
        g_string_append_unichar(hangul, kind->first + (gunichar)found);
    *keys += longest;
    return longest > 0;
}

// A consonant may stand alone or be repeated, as in ㅋㅋ, but "ez" is no Korean.
static bool take_syllable(const char **keys, GString *hangul) {
    char first = **keys;
    if (!take(&INITIALS, keys, hangul))
        return false;
    if (!take(&VOWELS, keys, hangul))
        return !g_ascii_isalpha(**keys) || **keys == first;
    take(&FINALS, keys, hangul);
    return true;
}

static char *as_hangul(const char *text) {
    g_autofree char *keys = g_strdup(text);
    // Shift changes only these keys, and a phone adds a capital of its own to the first.
    for (char *key = keys; *key; key++)
        if (key == keys || !strchr("QWERTOP", *key))
            *key = g_ascii_tolower(*key);
    GString *hangul = g_string_new(NULL);
    for (const char *at = keys; *at;) {
        if (!g_ascii_isalpha(*at))
            g_string_append_c(hangul, *at++);
        else if (!take_syllable(&at, hangul))
            return g_string_free(hangul, TRUE);
    }
    return g_string_free(hangul, FALSE);
}

static const char *keys_of(gunichar letter) {
    const Jamo *kinds[] = {&INITIALS, &VOWELS, &FINALS};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (letter - kinds[i]->first < (gunichar)kinds[i]->keys.count)
            return kinds[i]->keys.all[letter - kinds[i]->first];
    return NULL;
}

static char *as_latin(const char *text) {
    g_autofree char *jamo = g_utf8_normalize(text, -1, G_NORMALIZE_NFKD);
    GString *latin = g_string_new(NULL);
    for (const char *at = jamo; *at; at = g_utf8_next_char(at)) {
        const char *keys = keys_of(g_utf8_get_char(at));
        g_string_append_len(latin, keys ? keys : at, keys ? -1 : g_utf8_next_char(at) - at);
    }
    return g_string_free(latin, FALSE);
}

char *keyboard_switch(const char *text) {
    return g_str_is_ascii(text) ? as_hangul(text) : as_latin(text);
}
