#include "screen/scenes/scenes.h"
#include "store/matches.h"
#include "text/chronicle.h"

void history_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    GError *error = NULL;
    MatchFilter filter = {session->player, .skip = list_start(argument), .count = LIST_LENGTH + 1};
    g_autoptr(json_t) rows = matches_list(session->lobby->store, &filter, &error);
    report(session, &error);
    screen->title = word(voice, "menu.history");
    if (json_array_size(rows) == 0)
        panel_line(screen_panel(screen, ROLE_MAIN, NULL), TONE_NOTE, word(voice, "history.empty"));
    for (size_t i = 0; i < MIN(json_array_size(rows), LIST_LENGTH); i++) {
        const json_t *row = json_array_get(rows, i);
        int64_t seconds = g_get_real_time() / G_USEC_PER_SEC -
                          json_integer_value(json_object_get(row, "updated"));
        screen_choice(screen, format(voice, "/open %s", row_text(row, "id")),
                      say(voice, "history.match", "outcome",
                          word(voice, "outcome.%s", row_text(row, "outcome")), "name",
                          word(voice, "%s", row_text(row, "opponent"))),
                      say(voice, "history.match.about", "mode",
                          word(voice, "mode.%s", row_text(row, "mode")), "turns",
                          number(voice, row_int(row, "turns")), "time",
                          chronicle_duration(voice, MAX(seconds, 0) * TICKS_PER_SECOND)));
    }
    if (json_array_size(rows) > LIST_LENGTH)
        screen_choice(screen, format(voice, "/history %d", filter.skip + LIST_LENGTH),
                      word(voice, "pick.more"), NULL);
}
