// Everything that is loaded from data/ or a rule folder. It never changes afterwards.
#pragma once

#include "text/parse/parser.h"
#include "text/voice.h"

typedef struct {
    Content *content;
    struct Words *words;
} Game;

// `folder` is a rule folder, or NULL.
Game *game_load(const char *folder, GError **error);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

// The built-in words take longer to load than all the rest, so each part waits until it is wanted.
json_t *game_catalogue(const Game *game, Language language);
const Parser *game_parser(const Game *game);

// Has the parser loaded in the background, since a sentence is on its way.
void game_expect_sentence(const Game *game);

static inline Voice *game_voice(const Game *game, Language language) {
    return voice_new(game_catalogue(game, language));
}

// Seeds stay below this, so that any JSON reader keeps them exact.
#define MAX_SEED (((int64_t)1 << 53) - 1)
