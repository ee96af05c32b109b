// Labelled sentences, which the parser is fitted to and scored on.
#pragma once

#include "game/game.h"

typedef struct {
    Language language;
    View view; // at the start of a duel
    char *text;
    json_t *meaning; // null must not act, and a field that it leaves out is free
    Study study;
} Labelled;

GArray *labelled_new(void);

// Appends a file's: mode, language, text, meaning and, unless it is the monk, champion, with tabs
// between, under a heading.
bool labelled_read(GArray *sentences, const Game *game, const char *path, GError **error);

bool labelled_means(const Labelled *sentence, const DuelRules *rules, const Action *action);
