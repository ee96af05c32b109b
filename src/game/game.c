#include "game/game.h"

// Those must be checked at once.
static bool has_own_words(const Folder *folder) {
    g_auto(GStrv) files = folder_list(folder, "words");
    for (char **file = files; *file; file++)
        if (folder_has(folder, *file))
            return true;
    return false;
}

Game *game_load(const char *folder, GError **error) {
    // Jansson's strings are then GLib's, and neither needs a check for a failed allocation.
    json_set_alloc_funcs(g_malloc, g_free);
    g_autoptr(Game) game = g_new0(Game, 1);
    game->parser = g_new0(Parser *, 1);
    game->content = content_load(folder, error);
    if (!game->content)
        return NULL;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        game->catalogues[language] = catalogue_load(language, game->content, error);
        if (!game->catalogues[language])
            return NULL;
    }
    if (has_own_words(game->content->folder) &&
        !(*game->parser =
              parser_load(game->content->folder, &game->content->duel, game->catalogues, error)))
        return NULL;
    return g_steal_pointer(&game);
}

const Parser *game_parser(const Game *game) {
    if (!*game->parser)
        *game->parser = parser_load(NULL, &game->content->duel, game->catalogues, NULL);
    return *game->parser;
}

void game_free(Game *game) {
    g_clear_pointer(game->parser, parser_free);
    g_free(game->parser);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        json_decref(game->catalogues[language]);
    g_clear_pointer(&game->content, content_free);
    g_free(game);
}
