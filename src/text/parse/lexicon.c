#include "text/parse/lexicon.h"

#include "content/duel_data.h"
#include "text/parse/sound.h"

enum { MAX_PHRASES_OF_A_TAG = 5000 };

static void phrase_clear(void *phrase) { g_free(((Phrase *)phrase)->letter); }

Lexicon lexicon_new(void) {
    Lexicon lexicon = {g_array_new(FALSE, FALSE, sizeof(Phrase)), g_hash_table_new(NULL, NULL)};
    g_array_set_clear_func(lexicon.phrases, phrase_clear);
    return lexicon;
}

void lexicon_clear(Lexicon *lexicon) {
    g_array_unref(lexicon->phrases);
    g_hash_table_unref(lexicon->by_sound);
}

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

void lexicon_add_name(Lexicon *lexicon, const char *name, Tag tag, unsigned kits) {
    add(lexicon, name, (Phrase){.kits = kits, .is_name = true, .tag_count = 1, .tags = {tag}});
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

static void read_object(Lexicon *lexicon, Tags *tags, const DuelRules *rules, Node object,
                        unsigned kits, bool is_own) {
    const char *key;
    json_t *value;
    if (!json_is_object(object.json))
        node_fault(object, "must be an object");
    json_object_foreach(object.json, key, value) {
        Node node = node_get(object, key);
        int kit = kits ? -1 : champion_find(rules, key);
        if (kit >= 0 && json_is_object(value)) {
            read_object(lexicon, tags, rules, node, 1U << kit, is_own);
        } else if (!kits && json_is_object(value)) {
            node_fault(node, "is not a champion's id");
        } else {
            Phrase meaning = g_str_equal(key, "forget") ? (Phrase){0} : meaning_of(tags, node);
            meaning.kits = kits;
            meaning.is_own = is_own;
            meaning.is_name = is_own || kits;
            lexicon_read_list(lexicon, node, meaning);
        }
    }
}

void lexicon_read(Lexicon *lexicon, Tags *tags, const DuelRules *rules, Node root, bool is_own) {
    read_object(lexicon, tags, rules, root, 0, is_own);
}

static int compare_phrases(const void *a, const void *b) {
    const gunichar *left = ((const Phrase *)a)->letter;
    const gunichar *right = ((const Phrase *)b)->letter;
    for (; *left && *left == *right; left++)
        right++;
    return (*left > *right) - (*left < *right);
}

// A rule folder's phrase may forget the built-in ones after it, or be a mere copy of one.
static void reconcile(Phrase *own, const Phrase *end) {
    for (Phrase *other = own + 1; other < end && compare_phrases(own, other) == 0; other++) {
        if (other->is_own || (own->kits && own->kits != other->kits))
            continue;
        if (own->tag_count == 0)
            other->tag_count = 0;
        else if (memcmp(own->tags, other->tags, sizeof own->tags) == 0)
            own->is_name = other->is_name;
    }
}

void lexicon_finish(Lexicon *lexicon) {
    GArray *phrases = lexicon->phrases;
    g_array_sort(phrases, compare_phrases);
    Phrase *all = &g_array_index(phrases, Phrase, 0);
    for (unsigned i = 0; i < phrases->len; i++)
        if (all[i].is_own)
            reconcile(&all[i], all + phrases->len);
    for (unsigned i = phrases->len; i-- > 0;)
        if (all[i].tag_count == 0)
            g_array_remove_index(phrases, i);
    for (Phrase *phrase = all + phrases->len; phrase-- > all;) {
        guint sound = phrase->tags[0] >= TAG_MAIN ? sound_of(phrase->letter, phrase->length) : 0;
        if (sound && (tag_is_meaning(phrase->tags[0]) ||
                      !g_hash_table_contains(lexicon->by_sound, GUINT_TO_POINTER(sound))))
            g_hash_table_insert(lexicon->by_sound, GUINT_TO_POINTER(sound), phrase);
    }
}

const Phrase *lexicon_sounding_like(const Lexicon *lexicon, const gunichar *letters, int count) {
    return g_hash_table_lookup(lexicon->by_sound, GUINT_TO_POINTER(sound_of(letters, count)));
}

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
