#include "text/parse/scan.h"

enum { TYPO_LETTERS = 5, SWAP_LETTERS = 4, GLUED_LETTERS = 6, MAX_GLUED = 24, NOTABLE_LETTERS = 5 };

typedef struct {
    const Lexicon *lexicon;
    const Letters *letters;
    GArray *tokens;
    unsigned own_kit, foe_kit; // as bits
    int known_up_to;           // the end of the last phrase
    bool clause_is_known;
    bool mending;
} Scanner;

// Of two phrases of one length, the champion's own word wins, and the enemy's loses.
typedef enum { SCOPE_OUT, SCOPE_FOE, SCOPE_EVERYONE, SCOPE_OWN } Scope;

static Scope scope_of(const Scanner *scanner, const Phrase *phrase) {
    if (phrase->kits & scanner->own_kit)
        return SCOPE_OWN;
    if ((phrase->kits & scanner->foe_kit) && tag_is_skill(phrase->tags[0]))
        return SCOPE_FOE;
    return phrase->kits ? SCOPE_OUT : SCOPE_EVERYONE;
}

static bool fits(const Scanner *scanner, const Phrase *phrase, int start) {
    const Letters *letters = scanner->letters;
    int end = start + phrase->length;
    gunichar next = letters->letter[end];
    bool at_word_start = letters_word_edge(letters, start);
    if (letters_split_word(letters, end) || letter_is_vowel_jamo(next) ||
        (letter_is_final_jamo(next) && !phrase->is_stem))
        return false;
    if ((phrase->starts_word && !at_word_start && start != scanner->known_up_to) ||
        (phrase->ends_word && !letters_word_edge(letters, end)))
        return false;
    // A stray space is forgiven only in a whole word, or the end of one would join the next.
    for (int i = 1; i < phrase->length && phrase->length < letters->count; i++)
        if (letters->after_space[start + i] && !(phrase->spaces >> i & 1) &&
            (!at_word_start || letter_is_latin(phrase->letter[i]) || phrase->length < TYPO_LETTERS))
            return false;
    return true;
}

static const Phrase *longest_at(const Scanner *scanner, int start) {
    const Phrase *found[MAX_MATCHES];
    const Phrase *best = NULL;
    int count = lexicon_lookup(scanner->lexicon, scanner->letters->letter + start, found);
    for (int i = 0; i < count; i++) {
        Scope to_beat = best && best->length == found[i]->length ? scope_of(scanner, best) : 0;
        if (scope_of(scanner, found[i]) > to_beat && fits(scanner, found[i], start))
            best = found[i];
    }
    return best;
}

static void push(Scanner *scanner, Tag tag, int start, int end, bool is_name) {
    Token token = {tag, (uint16_t)start, (uint16_t)end, scanner->mending, is_name};
    g_array_append_val(scanner->tokens, token);
}

static void close_clause(Scanner *scanner, int end) {
    if (!scanner->clause_is_known && end - scanner->known_up_to >= NOTABLE_LETTERS)
        push(scanner, TAG_UNKNOWN, scanner->known_up_to, end, false);
    scanner->clause_is_known = false;
}

static void accept(Scanner *scanner, const Phrase *phrase, int start, int end) {
    for (int i = 0; i < phrase->tag_count; i++) {
        if (tag_ends_clause(phrase->tags[i]))
            close_clause(scanner, start);
        else
            scanner->clause_is_known = true;
        push(scanner, scope_of(scanner, phrase) == SCOPE_FOE ? TAG_THREAT : phrase->tags[i], start,
             end, phrase->is_name);
    }
    scanner->known_up_to = end;
}

// Splits a word such as "qleft" wholly into phrases, and returns how many, or 0. Single letters
// make up too many ordinary words to be trusted beside anything but other meanings.
static int unglue(const Scanner *scanner, int start, int end, bool meanings_only,
                  const Phrase **parts) {
    const Phrase *first_of[MAX_GLUED + 1] = {0};
    for (int at = end - 1; at >= start; at--) {
        const Phrase *found[MAX_MATCHES];
        int count = lexicon_lookup(scanner->lexicon, scanner->letters->letter + at, found);
        for (int i = count - 1; i >= 0; i--) {
            int after = at + found[i]->length;
            bool allowed = meanings_only ? tag_is_meaning(found[i]->tags[0])
                                         : found[i]->length > 1 || found[i]->letter[0] == 'q';
            const Phrase **best = &first_of[at - start];
            if (allowed && scope_of(scanner, found[i]) > SCOPE_FOE &&
                (after == end || (after < end && first_of[after - start])) &&
                (!*best || (*best)->length == found[i]->length))
                *best = found[i];
        }
    }
    int count = 0;
    for (int at = 0; first_of[at]; at += first_of[at]->length)
        parts[count++] = first_of[at];
    return count;
}

static bool accept_glued(Scanner *scanner, int start, int end) {
    const Phrase *parts[MAX_GLUED];
    if (end - start > MAX_GLUED)
        return false;
    int count = unglue(scanner, start, end, true, parts);
    if (count == 0 && end - start >= GLUED_LETTERS)
        count = unglue(scanner, start, end, false, parts);
    for (int i = 0; i < count; start += parts[i++]->length)
        accept(scanner, parts[i], start, start + parts[i]->length);
    return count > 0;
}

static bool same_letters(const gunichar *a, const gunichar *b, int count) {
    return count <= 0 || memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

static bool is_drawn_out(const gunichar *typed, int length, int from) {
    while (from < length && typed[from] == typed[from - 1])
        from++;
    return from == length;
}

static bool are_neighbours(gunichar one, gunichar other) {
    const char *key =
        letter_is_latin(one) ? strchr(" qwertyuiop asdfghjkl zxcvbnm", (int)one) : NULL;
    return key && ((gunichar)key[-1] == other || (gunichar)key[1] == other);
}

// The last letter held down, two swapped, one doubled or the key beside it; in a longer word also
// one wrong, missing or extra.
static bool is_typo_of(const gunichar *typed, int length, const Phrase *phrase) {
    const gunichar *right = phrase->letter;
    int shorter = MIN(length, phrase->length);
    int at = 0;
    while (at < shorter && typed[at] == right[at])
        at++;
    if (at == phrase->length && length > at + 1)
        return is_drawn_out(typed, length, at);
    if (phrase->length < SWAP_LETTERS || length < SWAP_LETTERS)
        return false;
    bool is_long = phrase->length >= TYPO_LETTERS;
    if (length == phrase->length + 1)
        return (is_long || typed[at] == typed[at - 1]) &&
               same_letters(typed + at + 1, right + at, shorter - at);
    if (length == phrase->length - 1)
        return is_long && same_letters(typed + at, right + at + 1, shorter - at);
    if (length != phrase->length || at == length)
        return false;
    bool swapped = at + 1 < length && typed[at] == right[at + 1] && typed[at + 1] == right[at];
    return swapped ? same_letters(typed + at + 2, right + at + 2, length - at - 2)
                   : (is_long || are_neighbours(typed[at], right[at])) &&
                         same_letters(typed + at + 1, right + at + 1, length - at - 1);
}

// A typo never makes a word of grammar, and its first letter must be right.
static const Phrase *mistyped_as(const Scanner *scanner, const gunichar *typed, int length) {
    int count;
    const Phrase *phrase = lexicon_starting_with(scanner->lexicon, typed[0], &count);
    const Phrase *best = NULL;
    for (; count > 0; count--, phrase++)
        if (phrase->tags[0] >= TAG_MAIN && is_typo_of(typed, length, phrase) &&
            scope_of(scanner, phrase) > SCOPE_FOE &&
            (!best || tag_is_meaning(phrase->tags[0]) > tag_is_meaning(best->tags[0])))
            best = phrase;
    return best;
}

static bool accept_mended(Scanner *scanner, int start, int end, bool typos) {
    const gunichar *typed = scanner->letters->letter + start;
    const Phrase *phrase = lexicon_sounding_like(scanner->lexicon, typed, end - start);
    if (!phrase || scope_of(scanner, phrase) <= SCOPE_FOE)
        phrase = typos ? mistyped_as(scanner, typed, end - start) : NULL;
    scanner->mending = true;
    if (phrase)
        accept(scanner, phrase, start, end);
    scanner->mending = false;
    return phrase != NULL;
}

static int word_end(const Letters *letters, int start) {
    int end = start + 1;
    while (!letters_word_edge(letters, end))
        end++;
    return end;
}

static int scan_unknown_latin(Scanner *scanner, int start) {
    int end = word_end(scanner->letters, start);
    if (!accept_mended(scanner, start, end, true))
        accept_glued(scanner, start, end);
    return end;
}

// Tries the word's first few syllables, since an ending may follow. A part must be longer than a
// whole word to be believed.
static int scan_unknown_hangul(Scanner *scanner, int start, bool typos) {
    enum { LONGEST = 12, SHORTEST = 4 };
    const Letters *letters = scanner->letters;
    int last = MIN(start + LONGEST, word_end(letters, start));
    for (int end = last; end >= start + SHORTEST + 2 * (end < last); end--)
        if (!letter_is_vowel_jamo(letters->letter[end]) &&
            !letter_is_final_jamo(letters->letter[end]) &&
            accept_mended(scanner, start, end, typos))
            return end;
    return start + 1;
}

static GArray *words_of(const Letters *letters, const GArray *tokens) {
    GArray *words = g_array_new(FALSE, FALSE, sizeof(Word));
    const Token *all = (void *)tokens->data;
    for (unsigned first = 0, at = 0; (int)at < letters->count;) {
        Word word = {(int)at, word_end(letters, (int)at), g_unichar_isalpha(letters->letter[at])};
        while (first < tokens->len && all[first].end <= word.start)
            first++;
        for (unsigned i = first; i < tokens->len && all[i].start < word.end; i++) {
            word.loose &= all[i].tag == TAG_UNKNOWN || all[i].mended;
            word.mended |= all[i].mended;
            word.is_name |= all[i].is_name;
        }
        g_array_append_val(words, word);
        at = (unsigned)word.end;
    }
    return words;
}

Sentence scan(const Lexicon *lexicon, const View *view, const char *text, bool mend_hangul) {
    Letters letters = letters_of(text);
    Scanner scanner = {lexicon, &letters, g_array_new(FALSE, FALSE, sizeof(Token)),
                       1U << view_self(view)->kit, 1U << view_foe(view)->kit};
    for (int at = 0; at < letters.count;) {
        const Phrase *phrase = longest_at(&scanner, at);
        if (phrase) {
            accept(&scanner, phrase, at, at + phrase->length);
            at += phrase->length;
        } else if (letter_is_latin(letters.letter[at])) {
            at = scan_unknown_latin(&scanner, at);
        } else {
            at = letters_word_edge(&letters, at) ? scan_unknown_hangul(&scanner, at, mend_hangul)
                                                 : at + 1;
        }
    }
    close_clause(&scanner, letters.count);
    return (Sentence){letters, words_of(&letters, scanner.tokens), scanner.tokens};
}
