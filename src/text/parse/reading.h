// What a sentence means in this position, and whether that is sure enough to play at once.
#pragma once

#include "text/parse/proposal.h"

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
