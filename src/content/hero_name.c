#include "content/hero_name.h"

#include <glib.h>

// Persian, the Indic scripts and emoji are spelled with the joiners, and some flags with tags.
static bool joins(gunichar c) {
    return c == 0x200C || c == 0x200D || (c >= 0xE0020 && c <= 0xE007F);
}

// Hangul's fillers and the empty Braille cell count as letters and signs, but draw nothing.
static bool is_blank(gunichar c) {
    return g_unichar_isspace(c) || c == 0x115F || c == 0x1160 || c == 0x3164 || c == 0xFFA0 ||
           c == 0x2800;
}

bool hero_name_clean(const char *stored, char name[NAME_SIZE]) {
    g_autofree char *composed =
        g_utf8_validate(stored, -1, NULL) ? g_utf8_normalize(stored, -1, G_NORMALIZE_NFC) : NULL;
    if (!composed || !*g_strstrip(composed) || g_utf8_strlen(composed, -1) > MAX_NAME_CHARACTERS)
        return false;
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        bool is_new_emoji =
            g_unichar_type(c) == G_UNICODE_UNASSIGNED && c >= 0x1F000 && c < 0x1FB00;
        if (!g_unichar_isgraph(c) && c != ' ' && !joins(c) && !is_new_emoji)
            return false;
    }
    g_strlcpy(name, composed, NAME_SIZE);
    return true;
}

bool hero_name_take(const char *typed, char name[NAME_SIZE]) {
    if (!g_utf8_validate(typed, -1, NULL))
        return false;
    g_autoptr(GString) kept = g_string_new(NULL);
    bool visible = false;
    for (const char *at = typed; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (is_blank(c)) {
            g_string_append_c(kept, ' ');
        } else if (g_unichar_type(c) != G_UNICODE_FORMAT || (joins(c) && visible)) {
            g_string_append_unichar(kept, c);
            visible |= !g_unichar_iszerowidth(c);
        }
    }
    return visible && hero_name_clean(kept->str, name);
}
