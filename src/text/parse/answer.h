// What a player says to the game rather than to their champion: "yes", "back", "resign".
#pragma once

#include "text/parse/lexicon.h"

// Of two in one sentence the later here wins: "yes, resign" resigns, and "don't resign" goes back.
typedef enum {
    ANSWER_NONE,
    ANSWER_YES,
    ANSWER_AGAIN,
    ANSWER_RESIGN,
    ANSWER_BACK,
    ANSWER_COUNT
} Answer;

// Reads words/answers.json into a lexicon of its own.
void answers_read(Node root, void *lexicon);

// An answer is the whole sentence, but for words such as "please".
Answer answer_in(const Lexicon *answers, const Letters *letters);
