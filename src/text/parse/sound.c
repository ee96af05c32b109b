#include "text/parse/sound.h"

#include "text/parse/letters.h"

enum { LEAST_SOUNDS = 4, MOST_LETTERS = 16 };

// One sound for each jamo, in Unicode's order. A final is the initial that it becomes before a
// vowel, tense consonants are plain, and ㅐ and ㅔ are one. A space is silent.
static const char INITIALS[] = "GGNDDLMBBSS JJCKTPH";
static const char VOWELS[] = "1232425267889:;8<=>??";
static const char FINALS[] = "GGGNNNDLGMLLLPLMBBSS@JCKTP ";

static char jamo_sound(gunichar letter) {
    if (letter - FIRST_INITIAL < strlen(INITIALS))
        return INITIALS[letter - FIRST_INITIAL];
    if (letter - FIRST_VOWEL < strlen(VOWELS))
        return VOWELS[letter - FIRST_VOWEL];
    return letter - FIRST_FINAL < strlen(FINALS) ? FINALS[letter - FIRST_FINAL] : ' ';
}

// The first spelling that fits wins. "$" is the end of the word.
static const char *const SPELLINGS[][2] = {
    {"ight", "it"}, {"tion", "shn"}, {"sion", "shn"}, {"shun", "shn"}, {"shen", "shn"},
    {"dge", "j"},   {"dj", "j"},     {"ge$", "j"},    {"tch", "ch"},   {"ch", "ch"},
    {"ph", "f"},    {"wr", "r"},     {"kn", "n"},     {"wh", "w"},     {"ce$", "s"},
    {"ce", "se"},   {"ci", "si"},    {"c", "k"},      {"qu", "kw"},    {"x", "ks"},
    {"z", "s"},     {"e$", ""},      {"ee", "i"},     {"ea", "i"},     {"ie", "i"},
    {"ei", "i"},    {"ai", "a"},     {"ay", "a"},     {"oa", "o"},     {"oo", "u"},
    {"ua", "a"},    {"au", "o"},     {"aw", "a"},     {"y", "i"},      {"re$", "r"},
    {"rea", "ri"},  {"ree", "ri"},   {"re", "ri"},
};

static guint add(guint sound, const char *sounds, size_t length, char *last, int *count) {
    for (size_t i = 0; i < length; *last = sounds[i++])
        if (sounds[i] != ' ' && sounds[i] != *last) {
            sound = sound * 131 + (guchar)sounds[i];
            ++*count;
        }
    return sound;
}

guint sound_of(const gunichar *letters, int count) {
    if (count > MOST_LETTERS)
        return 0;
    char word[MOST_LETTERS + 2] = "";
    for (int i = 0; i < count; i++)
        word[i] = letter_is_latin(letters[i]) ? (char)letters[i] : jamo_sound(letters[i]);
    word[count] = '$';
    guint sound = 0;
    int sounds = 0;
    char last = 0;
    for (const char *at = word; *at != '$';) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(SPELLINGS) &&
               (*at != *SPELLINGS[i][0] || !g_str_has_prefix(at, SPELLINGS[i][0])))
            i++;
        bool respelt = i < G_N_ELEMENTS(SPELLINGS);
        sound = add(sound, respelt ? SPELLINGS[i][1] : at, respelt ? strlen(SPELLINGS[i][1]) : 1,
                    &last, &sounds);
        at += respelt ? strcspn(SPELLINGS[i][0], "$") : 1;
    }
    return sounds >= LEAST_SOUNDS ? sound : 0;
}
