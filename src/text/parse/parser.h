// Sentences into actions, in either language or both at once:
//     letters -> scan -> grammar (before) -> clauses -> grammar (after) -> literal reading
//     all of those -> clues -> judge -> reading
#pragma once

#include "content/folder.h"
#include "text/catalogue.h"
#include "text/parse/answer.h"
#include "text/parse/reading.h"

enum { MAX_SENTENCE_CHARACTERS = 1000 };

typedef struct Parser Parser;

Parser *parser_load(const Folder *folder, const DuelRules *rules,
                    json_t *const catalogues[LANGUAGE_COUNT], GError **error);
void parser_free(Parser *parser);

// Gives what the sentence means, legal or not. `trace`, unless NULL, gets the tags of each stage.
Reading parser_read(const Parser *parser, const DuelRules *rules, const View *view,
                    const char *text, GString *trace);

// The same up to the judge, for fitting it. The text must be valid UTF-8.
Study parser_study(const Parser *parser, const DuelRules *rules, const View *view, const char *text,
                   GString *trace);

// "Back" and "again" may be moves too: the scene knows whether it has asked anything.
Answer parser_answer(const Parser *parser, const char *text);
