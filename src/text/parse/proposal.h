// The actions that a sentence may mean, as they are gathered.
#pragma once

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

typedef struct Proposal {
    const DuelRules *rules;
    const View *view;
    const Kit *kit;
    const Sentence *sentence;
    const Literal *literal;
    Weights *weights;
    Reading reading;
} Proposal;

void proposal_add(Proposal *proposal, Action action);

bool proposal_is_legal(const Proposal *proposal, const Action *action);

// A word that neither the vocabulary nor the judge has met, between these letters.
bool proposal_has_strange_word(const Proposal *proposal, int start, int end);

// This champion's skill for a slot that was named or described. SKILL_COUNT if it has none.
Skill proposal_own_skill(const Proposal *proposal, Skill slot);
