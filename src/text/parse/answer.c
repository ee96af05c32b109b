#include "text/parse/answer.h"

static const Names ANSWER_NAMES =
    ENUM_NAMES(ANSWER_COUNT, [ANSWER_NONE] = "filler", [ANSWER_YES] = "yes",
               [ANSWER_AGAIN] = "again", [ANSWER_RESIGN] = "resign", [ANSWER_BACK] = "back");

void answers_read(Node root, void *lexicon) {
    for (int answer = 0; answer < ANSWER_NAMES.count; answer++) {
        Node list = node_get(root, ANSWER_NAMES.all[answer]);
        if (node_is_set(list))
            lexicon_read_list(lexicon, list, (Phrase){.tag_count = 1, .tags = {(Tag)answer}});
    }
}

static const Phrase *longest_at(const Lexicon *answers, const Letters *letters, int at) {
    const Phrase *found[MAX_MATCHES];
    const Phrase *best = NULL;
    for (int i = 0, count = lexicon_lookup(answers, letters->letter + at, found); i < count; i++)
        if (!letters_split_word(letters, at + found[i]->length) &&
            (!best || found[i]->length > best->length))
            best = found[i];
    return best;
}

Answer answer_in(const Lexicon *answers, const Letters *letters) {
    Answer answer = ANSWER_NONE;
    for (int at = 0; at < letters->count;) {
        const Phrase *phrase = longest_at(answers, letters, at);
        if (!phrase && (g_unichar_isalnum(letters->letter[at]) || letters->letter[at] == '?'))
            return ANSWER_NONE;
        if (phrase)
            answer = MAX(answer, (Answer)phrase->tags[0]);
        at += phrase ? phrase->length : 1;
    }
    return answer;
}
