// Telling what the player orders from what they deny, or say about the enemy.
#pragma once

#include "text/parse/tags.h"

// Keeps the player's own orders, with a break between clauses. What is denied becomes "no.x" and
// what is aside "their.x" where the grammar has such a tag, and is otherwise dropped.
// With `benefit_of_doubt`, the last clause with any content is no aside, whatever its ending.
GArray *clauses_sort_out(const Tags *tags, const GArray *tokens, bool benefit_of_doubt);
