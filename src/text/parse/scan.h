// From letters to words and tokens: the longest phrase at each place, glued words, and words that
// are misspelt or only sound right.
#pragma once

#include "core/duel/view.h"
#include "text/parse/lexicon.h"
#include "text/parse/sentence.h"

// Gives a sentence without its orders. Korean words lie close together, so their typos are mended
// only when asked.
Sentence scan(const Lexicon *lexicon, const View *view, const char *text, bool mend_hangul);
