#include "front/server/link_preview.h"

#include "screen/scenes/friend_screen.h"
#include "store/matches.h"
#include "store/settings.h"

char *link_preview(const Lobby *lobby, const char *id, Language language, GError **error) {
    g_autoptr(json_t) row = matches_stage(lobby->store, id, error);
    if (json_object_size(row) == 0)
        return NULL;
    g_autoptr(json_t) settings = settings_load(lobby->store, row_text(row, "player_a"), error);
    int chosen = names_find(&LANGUAGE_NAMES, row_text(settings, "language"));
    g_autoptr(Voice) voice = game_voice(lobby->game, chosen < 0 ? language : (Language)chosen);
    const char *first = friend_name(voice, row_text(row, "name_a"));
    const char *title = g_str_equal(row_text(row, "stage"), "offered")
                            ? say(voice, "friend.invited", "name", first)
                            : say(voice, "gallery.title", "first", first, "second",
                                  friend_name(voice, row_text(row, "name_b")));
    const char *terms =
        friend_terms(voice, row_text(row, "mode"), row_int(row, "timed"), row_int(row, "best_of"));
    return g_markup_printf_escaped("<meta property=\"og:site_name\" content=\"Feint\" />"
                                   "<meta property=\"og:title\" content=\"%s\" />"
                                   "<meta property=\"og:description\" content=\"%s\" />",
                                   title, terms);
}
