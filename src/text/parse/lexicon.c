#include "text/parse/lexicon.h"

enum { MAX_PHRASES_OF_A_TAG = 5000 };

static void phrase_clear(void *phrase) { g_free(((Phrase *)phrase)->letter); }

Lexicon lexicon_new(void) {
    Lexicon lexicon = {g_array_new(FALSE, FALSE, sizeof(Phrase))};
    g_array_set_clear_func(lexicon.phrases, phrase_clear);
    return lexicon;
}

void lexicon_clear(Lexicon *lexicon) { g_array_unref(lexicon->phrases); }

// An ending such as -ㄹ까 begins inside the syllable before it, as that syllable's final consonant.
static gunichar as_final(gunichar initial) {
    static const gunichar FORMS[][2] = {
        {0x1102, 0x11AB}, {0x1105, 0x11AF}, {0x1106, 0x11B7}, {0x1107, 0x11B8}, {0x110A, 0x11BB}};
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++)
        if (FORMS[i][0] == initial)
            return FORMS[i][1];
    return initial;
}

static bool add(Lexicon *lexicon, const char *written, Phrase phrase) {
    g_auto(Letters) letters = letters_of(written);
    int start = phrase.starts_word = letters.letter[0] == '^';
    int end = letters.count;
    phrase.ends_word = end > 1 && letters.letter[end - 1] == '$';
    phrase.is_stem = end > 1 && letters.letter[end - 1] == '*';
    end -= phrase.ends_word || phrase.is_stem;
    phrase.length = end - start;
    if (phrase.length < 1 || phrase.length > MAX_PHRASE_LETTERS)
        return false;
    phrase.letter = g_new0(gunichar, (size_t)phrase.length + 1);
    for (int i = 0; i < phrase.length; i++) {
        phrase.letter[i] = letters.letter[start + i];
        phrase.spaces |= (uint64_t)(i > 0 && letters.after_space[start + i]) << i;
    }
    if (written[0] == '-')
        phrase.letter[0] = as_final(phrase.letter[0]);
    g_array_append_val(lexicon->phrases, phrase);
    return true;
}

void lexicon_add_name(Lexicon *lexicon, const char *name, Tag tag) {
    add(lexicon, name, (Phrase){.tag_count = 1, .tags = {tag}});
}

static Phrase meaning_of(Tags *tags, Node node) {
    g_auto(GStrv) names = g_strsplit(node.key, " ", -1);
    Phrase phrase = {0};
    for (char **name = names; *name && phrase.tag_count < MAX_PHRASE_TAGS; name++) {
        Tag tag = tags_define(tags, *name);
        if (tag == NO_TAG)
            node_fault(node, "%.60s is not a tag that the game knows", *name);
        phrase.tags[phrase.tag_count++] = tag;
    }
    if (phrase.tag_count == 0 || phrase.tag_count < (int)g_strv_length(names))
        node_fault(node, "must name 1 to %d tags", MAX_PHRASE_TAGS);
    return phrase;
}

void lexicon_read_list(Lexicon *lexicon, Node list, Phrase meaning) {
    for (int i = 0, count = node_count(list, 0, MAX_PHRASES_OF_A_TAG); i < count; i++)
        if (!add(lexicon, node_string(node_item(list, i)), meaning))
            node_fault(node_item(list, i), "must have 1 to %d letters", MAX_PHRASE_LETTERS);
}

void lexicon_read(Lexicon *lexicon, Tags *tags, Node root) {
    const char *key;
    json_t *list;
    if (!json_is_object(root.json))
        node_fault(root, "must be an object");
    json_object_foreach(root.json, key, list) {
        Node node = node_get(root, key);
        lexicon_read_list(lexicon, node, meaning_of(tags, node));
    }
}

static int compare_phrases(const void *a, const void *b) {
    const gunichar *left = ((const Phrase *)a)->letter;
    const gunichar *right = ((const Phrase *)b)->letter;
    for (; *left && *left == *right; left++)
        right++;
    return (*left > *right) - (*left < *right);
}

void lexicon_finish(Lexicon *lexicon) { g_array_sort(lexicon->phrases, compare_phrases); }

// Among phrases that agree before `depth`, the first whose letter there is at least this one.
static const Phrase *lower_bound(const Phrase *low, const Phrase *high, int depth,
                                 gunichar letter) {
    while (low < high) {
        const Phrase *middle = low + (high - low) / 2;
        if (middle->letter[depth] < letter)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Phrase *lexicon_starting_with(const Lexicon *lexicon, gunichar letter, int *count) {
    const Phrase *all = &g_array_index(lexicon->phrases, Phrase, 0);
    const Phrase *first = lower_bound(all, all + lexicon->phrases->len, 0, letter);
    *count = (int)(lower_bound(first, all + lexicon->phrases->len, 0, letter + 1) - first);
    return first;
}

int lexicon_lookup(const Lexicon *lexicon, const gunichar *letters,
                   const Phrase *found[MAX_MATCHES]) {
    const Phrase *low = &g_array_index(lexicon->phrases, Phrase, 0);
    const Phrase *high = low + lexicon->phrases->len;
    int count = 0;
    for (int depth = 0; letters[depth] && low < high; depth++) {
        low = lower_bound(low, high, depth, letters[depth]);
        high = lower_bound(low, high, depth, letters[depth] + 1);
        for (; low < high && low->length == depth + 1; low++)
            if (count < MAX_MATCHES)
                found[count++] = low;
    }
    return count;
}
