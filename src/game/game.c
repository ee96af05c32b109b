#include "game/game.h"

typedef struct Words {
    json_t *catalogues[LANGUAGE_COUNT];
    Parser *parser;
    GThread *loader;
} Words;

static bool has_own_words(const Folder *folder) {
    g_auto(GStrv) files = folder_list(folder, "words");
    for (char **file = files; *file; file++)
        if (folder_has(folder, *file))
            return true;
    return false;
}

static Parser *load_parser(const Game *game, const Folder *folder, GError **error) {
    json_t *catalogues[LANGUAGE_COUNT];
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        catalogues[language] = game_catalogue(game, language);
    return parser_load(folder, &game->content->duel, catalogues, error);
}

// A rule folder's faults are reported at once.
static bool load_own_words(const Game *game, GError **error) {
    const Folder *folder = game->content->folder;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        game->words->catalogues[language] = catalogue_load(language, game->content, error);
        if (!game->words->catalogues[language])
            return false;
    }
    if (!has_own_words(folder))
        return true;
    game->words->parser = load_parser(game, folder, error);
    return game->words->parser != NULL;
}

Game *game_load(const char *folder, GError **error) {
    // Jansson's strings are then GLib's, and neither needs a check for a failed allocation.
    json_set_alloc_funcs(g_malloc, g_free);
    g_autoptr(Game) game = g_new(Game, 1);
    *game = (Game){.content = content_load(folder, error), .words = g_new0(Words, 1)};
    return game->content && (!folder || load_own_words(game, error)) ? g_steal_pointer(&game)
                                                                     : NULL;
}

json_t *game_catalogue(const Game *game, Language language) {
    json_t **catalogue = &game->words->catalogues[language];
    if (g_once_init_enter(catalogue))
        g_once_init_leave(catalogue, catalogue_load(language, game->content, NULL));
    return *catalogue;
}

const Parser *game_parser(const Game *game) {
    Parser **parser = &game->words->parser;
    if (g_once_init_enter(parser))
        g_once_init_leave(parser, load_parser(game, NULL, NULL));
    return *parser;
}

static void *warm_parser(void *game) { return (void *)game_parser(game); }

void game_expect_sentence(const Game *game) {
    if (!game->words->loader)
        game->words->loader = g_thread_new("parser", warm_parser, (void *)game);
}

void game_free(Game *game) {
    Words *words = game->words;
    g_clear_pointer(&words->loader, g_thread_join);
    g_clear_pointer(&words->parser, parser_free);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        json_decref(words->catalogues[language]);
    g_free(words);
    g_clear_pointer(&game->content, content_free);
    g_free(game);
}
