// What the judge goes by: a sentence's words, parts of words and tags, and its literal reading.
#pragma once

#include "text/parse/literal.h"
#include "text/parse/sentence.h"

// A loose word's clue begins so. One that the judge has never met counts as STRANGE_WORD.
#define LOOSE_WORD "l:"
#define STRANGE_WORD "strange"

// Clues such as "w:shot" and "t:praise+attack", each followed by a space. Free it with g_free.
char *clues_of(const Tags *tags, const Sentence *sentence, const Literal *literal, Mode mode);

// The clue that stands for a loose word. Free it with g_free.
char *clue_of_word(const Letters *letters, const Word *word);
