// From the tokens that are left to the action that they name.
#pragma once

#include "core/duel/view.h"
#include "text/parse/tags.h"

enum { MAX_CANDIDATES = 3 };

typedef enum {
    READING_NOTHING, // chat, a remark, or only something not to do
    READING_SURE,
    READING_UNSURE,
    READING_QUESTION,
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

Reading reading_of(const DuelRules *rules, const View *view, const GArray *tokens);
