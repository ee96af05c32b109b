// What a sentence means in this position, and whether that is sure enough to play at once.
#pragma once

#include "core/duel/view.h"
#include "text/parse/judge.h"
#include "text/parse/literal.h"
#include "text/parse/sentence.h"

enum { MAX_CANDIDATES = 3 };

typedef enum {
    READING_NOTHING, // chat, a remark, or only something not to do
    READING_SURE,
    READING_UNSURE,
    READING_QUESTION,
    READING_NO_SKILL, // "shield", to a champion who has none
    READING_TOO_LONG,
    READING_BROKEN, // not UTF-8
} ReadingKind;

typedef struct {
    ReadingKind kind;
    int count; // 1 when sure
    Action candidates[MAX_CANDIDATES];
    Topic topic;
    char ignored[128]; // a clause that meant nothing, so that the player can be told
} Reading;

// A sentence, made ready for the judge.
typedef struct {
    Sentence sentence;
    Literal literal;
    char *clues;
} Study;

static inline void study_clear(Study *study) {
    sentence_clear(&study->sentence);
    g_free(study->clues);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Study, study_clear)

Reading reading_of(const DuelRules *rules, const View *view, const Study *study, Weights *weights);
