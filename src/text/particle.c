#include "text/particle.h"

#include <glib.h>

typedef enum { ENDS_OPEN, ENDS_IN_RIEUL, ENDS_CLOSED } Sound;

enum { FIRST_SYLLABLE = 0xAC00, LAST_SYLLABLE = 0xD7A3, FINALS = 28, FINAL_RIEUL = 8 };

static Sound sound_by_list(gunichar last, const char *rieul, const char *closed) {
    return strchr(rieul, (int)last)    ? ENDS_IN_RIEUL
           : strchr(closed, (int)last) ? ENDS_CLOSED
                                       : ENDS_OPEN;
}

static Sound final_sound(const char *word) {
    // An aside in brackets does not count: "올인 (Q1 평)이".
    const char *aside = g_str_has_suffix(word, ")") ? g_strrstr(word, " (") : NULL;
    const char *at = aside ? aside : word + strlen(word);
    // Other brackets and quotation marks are not spoken, but "%" is.
    while ((at = g_utf8_find_prev_char(word, at)) && *at != '%') {
        gunichar last = g_utf8_get_char(at);
        if (last >= FIRST_SYLLABLE && last <= LAST_SYLLABLE) {
            gunichar final = (last - FIRST_SYLLABLE) % FINALS;
            return final == 0 ? ENDS_OPEN : final == FINAL_RIEUL ? ENDS_IN_RIEUL : ENDS_CLOSED;
        }
        if (g_ascii_isdigit(*at))
            return sound_by_list(last, "178", "036");
        // A capital is read as its name (R is 알), and a small letter as the end of a word.
        if (g_ascii_isupper(*at))
            return sound_by_list(last, "LR", "MN");
        if (g_ascii_islower(*at))
            return sound_by_list(last, "l", "bcgkmnp");
        if (g_unichar_isalpha(last))
            break;
    }
    return ENDS_OPEN;
}

bool particle_takes_first_form(const char *word, const char *first_form) {
    Sound sound = final_sound(word);
    return g_str_has_prefix(first_form, "으로") ? sound == ENDS_CLOSED : sound != ENDS_OPEN;
}
