#include "screen/scenes/history.h"

#include "content/duel_data.h"
#include "screen/switches.h"
#include "screen/views/opponent_name.h"
#include "store/matches.h"
#include "text/chronicle.h"

enum { BY_OUTCOME, BY_KIND, BY_MODE, BY_CHAMPION, FILTERS };

const char *history_opponent(Voice *voice, const json_t *row) {
    const char *name = row_text(row, "name");
    return name ? format(voice, "%s", name) : opponent_name(voice, row_text(row, "opponent"));
}

static void add_match(const json_t *row, int64_t now, Screen *screen) {
    Voice *voice = screen->voice;
    int64_t seconds = MAX(now - row_int64(row, "updated"), 0) / G_USEC_PER_SEC;
    const char *own = word_for(voice, "champion", row_text(row, "champion"));
    if (row_text(row, "hero"))
        own = say(voice, "history.hero", "name", row_text(row, "hero"), "champion", own);
    const char *sides = row_int(row, "unaccepted")
                            ? own
                            : say(voice, "gallery.title", "first", own, "second",
                                  word_for(voice, "champion", row_text(row, "other_champion")));
    screen_choice(screen, format(voice, "/open %s", row_text(row, "id")),
                  say(voice, "history.match", "outcome",
                      word(voice, "outcome.%s", row_text(row, "outcome")), "name",
                      history_opponent(voice, row)),
                  say(voice, "history.match.about", "sides", sides, "mode",
                      word(voice, "mode.%s", row_text(row, "mode")), "turns",
                      number(voice, row_int(row, "turns")), "time",
                      chronicle_duration(voice, seconds * TICKS_PER_SECOND)))
        ->portrait = format(voice, "champion.%s", row_text(row, "champion"));
}

void history_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    const Names outcomes = NAMES("win", "loss", "open");
    Names kinds = NAMES("bot", "rival", "hero", "friend");
    kinds.count -= !session->lobby->online;
    const char *ids[MAX_KITS];
    const Names champions = champion_names(&session_content(session)->duel, ids);
    const Switch all[FILTERS] = {
        [BY_OUTCOME] = {"outcome", &outcomes, .words = "outcome", .optional = true},
        [BY_KIND] = {"kind", &kinds, .words = "history.kind", .optional = true},
        [BY_MODE] = {"mode", &MODE_NAMES, .words = "mode", .optional = true},
        [BY_CHAMPION] = {"champion", &champions, .words = "champion", .optional = true}};
    Switches filters = {all, FILTERS,
                        .value = {SWITCH_UNSET, SWITCH_UNSET, SWITCH_UNSET, SWITCH_UNSET}};
    switches_take(&filters, &argument);
    bool unfolded = take_name(&argument, &(Names)NAMES("filter")) >= 0;
    MatchFilter filter = {.player = session->player,
                          .outcome = switches_name(&filters, BY_OUTCOME),
                          .kind = switches_name(&filters, BY_KIND),
                          .mode = switches_name(&filters, BY_MODE),
                          .champion = switches_name(&filters, BY_CHAMPION),
                          .skip = list_start(argument),
                          .count = LIST_LENGTH + 1};
    GError *error = NULL;
    g_autoptr(json_t) rows = matches_list(session->lobby->store, &filter, &error);
    screen->title = word(voice, "menu.history");
    if (report(session, &error) && json_array_size(rows) == 0)
        block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_NOTE, word(voice, "history.empty"));
    // The filters are many, so they stay folded until one is wanted.
    if (unfolded || *switches_text(voice, &filters))
        switches_show(&filters, screen, "filter");
    else if (json_array_size(rows) > 0)
        screen_choice(screen, "/history filter", word(voice, "history.filter"), NULL)->style =
            CHOICE_STEP;
    screen->first_choice = json_array_size(rows) > 0 ? (int)screen->choices->len : 0;
    screen_group(screen, "matches", NULL);
    for (size_t i = 0; i < MIN(json_array_size(rows), LIST_LENGTH); i++)
        add_match(json_array_get(rows, i), lobby_now(session->lobby), screen);
    if (json_array_size(rows) > LIST_LENGTH)
        screen_choice(screen,
                      format(voice, "/history %s %d", switches_text(voice, &filters),
                             filter.skip + LIST_LENGTH),
                      word(voice, "pick.more"), NULL);
}
