// Telling what the player orders from what they deny, or say about the enemy.
#pragma once

#include "text/parse/tags.h"

// Keeps the player's own orders, with a break between clauses. What is denied becomes "no.x" and
// what is aside "their.x" where the grammar has such a tag, and is otherwise dropped.
GArray *clauses_sort_out(const Tags *tags, const GArray *tokens);
