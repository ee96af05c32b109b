// The grammar: rules that rewrite a row of tokens, such as "ready main.dodge -> sub.dodge_ready".
#pragma once

#include "content/document.h"
#include "text/parse/tags.h"

GArray *grammar_new(void);

// Makes the tags that a list's rules produce, so that any rule may then match them.
void grammar_declare(Tags *tags, Node list);

// Appends a list's rules.
void grammar_read(GArray *rules, Tags *tags, Node list);

// Applies each rule in order, once along the row.
void grammar_apply(const GArray *rules, GArray *tokens);
