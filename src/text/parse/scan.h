// From letters to tokens: the longest phrase at each place, glued words, and small typos.
#pragma once

#include "text/parse/lexicon.h"

// Korean words lie close together, so their typos are mended only when asked.
GArray *scan(const Lexicon *lexicon, const Letters *letters, bool mend_hangul);
