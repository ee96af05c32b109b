#include "text/parse/scan.h"

enum { TYPO_LETTERS = 5, SWAP_LETTERS = 4, GLUED_LETTERS = 6, MAX_GLUED = 24, NOTABLE_LETTERS = 5 };

typedef struct {
    const Lexicon *lexicon;
    const Letters *letters;
    GArray *tokens;
    int known_up_to;       // the end of the last phrase
    unsigned clause_start; // among the tokens
    int known, unknown;    // the current clause's phrases, and its words that are in none
} Scanner;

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
    for (int i = 1; i < phrase->length; i++)
        if (letters->after_space[start + i] && !(phrase->spaces >> i & 1) &&
            (!at_word_start || letter_is_latin(phrase->letter[i]) || phrase->length < TYPO_LETTERS))
            return false;
    return true;
}

// Of equal length, the phrase that was listed first wins.
static const Phrase *longest_at(const Scanner *scanner, int start) {
    const Phrase *found[MAX_MATCHES];
    const Phrase *best = NULL;
    int count = lexicon_lookup(scanner->lexicon, scanner->letters->letter + start, found);
    for (int i = 0; i < count; i++)
        if ((!best || found[i]->length > best->length) && fits(scanner, found[i], start))
            best = found[i];
    return best;
}

static void push(Scanner *scanner, Tag tag, int start, int end) {
    g_array_append_vals(scanner->tokens, &(Token){tag, (uint16_t)start, (uint16_t)end}, 1);
}

// Counts the whole words between the last phrase and `end`.
static void count_unknown(Scanner *scanner, int end) {
    const Letters *letters = scanner->letters;
    bool in_word = false;
    for (int at = scanner->known_up_to; at <= end; at++) {
        if (!letters_word_edge(letters, at))
            continue;
        scanner->unknown += in_word;
        in_word = g_unichar_isalpha(letters->letter[at]);
    }
}

static void close_clause(Scanner *scanner, int end) {
    GArray *tokens = scanner->tokens;
    if (scanner->known == 0 && end - scanner->known_up_to >= NOTABLE_LETTERS)
        push(scanner, TAG_UNKNOWN, scanner->known_up_to, end);
    for (; scanner->clause_start < tokens->len; scanner->clause_start++)
        g_array_index(tokens, Token, scanner->clause_start).amid_unknown =
            scanner->unknown >= 2 * MAX(scanner->known, 1);
    scanner->known = scanner->unknown = 0;
}

static void accept(Scanner *scanner, const Phrase *phrase, int start, int end) {
    count_unknown(scanner, start);
    scanner->known += !tag_ends_clause(phrase->tags[0]);
    for (int i = 0; i < phrase->tag_count; i++) {
        if (tag_ends_clause(phrase->tags[i]))
            close_clause(scanner, start);
        else
            scanner->known = MAX(scanner->known, 1);
        if (phrase->tags[i] != TAG_FILLER)
            push(scanner, phrase->tags[i], start, end);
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
            if (allowed && (after == end || (after < end && first_of[after - start])) &&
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

// Two letters swapped or one doubled; in a longer word also one wrong, missing or extra.
static bool is_typo_of(const gunichar *typed, int length, const Phrase *phrase) {
    const gunichar *right = phrase->letter;
    int shorter = MIN(length, phrase->length);
    int at = 0;
    while (at < shorter && typed[at] == right[at])
        at++;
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
                   : is_long && same_letters(typed + at + 1, right + at + 1, length - at - 1);
}

// A typo never makes a word of grammar, and its first letter must be right.
static bool accept_typo(Scanner *scanner, int start, int end) {
    const gunichar *typed = scanner->letters->letter + start;
    int count;
    const Phrase *phrase = lexicon_starting_with(scanner->lexicon, typed[0], &count);
    const Phrase *best = NULL;
    for (; count > 0; count--, phrase++)
        if (phrase->tags[0] >= TAG_MAIN && is_typo_of(typed, end - start, phrase) &&
            (!best || tag_is_meaning(phrase->tags[0]) > tag_is_meaning(best->tags[0])))
            best = phrase;
    if (best)
        accept(scanner, best, start, end);
    return best != NULL;
}

static int scan_unknown_latin(Scanner *scanner, int start) {
    int end = start + 1;
    while (letters_split_word(scanner->letters, end))
        end++;
    if (!accept_typo(scanner, start, end))
        accept_glued(scanner, start, end);
    return end;
}

// Tries the word's first two to four syllables, since an ending may follow.
static int scan_hangul_typo(Scanner *scanner, int start) {
    enum { LONGEST = 12 };
    const Letters *letters = scanner->letters;
    for (int end = start + 1; end <= MIN(start + LONGEST, letters->count); end++) {
        bool whole = !letter_is_vowel_jamo(letters->letter[end]) &&
                     !letter_is_final_jamo(letters->letter[end]);
        if (whole && accept_typo(scanner, start, end))
            return end;
        if (letters_word_edge(letters, end))
            break;
    }
    return start + 1;
}

GArray *scan(const Lexicon *lexicon, const Letters *letters, bool mend_hangul) {
    Scanner scanner = {lexicon, letters, g_array_new(FALSE, FALSE, sizeof(Token))};
    for (int at = 0; at < letters->count;) {
        const Phrase *phrase = longest_at(&scanner, at);
        if (phrase) {
            accept(&scanner, phrase, at, at + phrase->length);
            at += phrase->length;
        } else if (letter_is_latin(letters->letter[at])) {
            at = scan_unknown_latin(&scanner, at);
        } else {
            at = mend_hangul && letters_word_edge(letters, at) ? scan_hangul_typo(&scanner, at)
                                                               : at + 1;
        }
    }
    count_unknown(&scanner, letters->count);
    close_clause(&scanner, letters->count);
    return scanner.tokens;
}
