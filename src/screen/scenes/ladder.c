// The ladder: beating a rival opens the next.
#include "screen/scenes/ladder.h"

#include "screen/scenes/scenes.h"
#include "store/matches.h"

enum { RANKS = 7 };

typedef struct {
    int wins[MAX_RIVALS], losses[MAX_RIVALS];
    int beaten; // the first so many
} Standing;

static Standing standing_of(Session *session) {
    const Content *content = session_content(session);
    GError *error = NULL;
    g_autoptr(json_t) rows = matches_records(session->lobby->store, session->player, &error);
    report(session, &error);
    Standing standing = {0};
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *opponent = row_text(row, "opponent");
        const Rival *rival = opponent && g_str_has_prefix(opponent, "rival.")
                                 ? content_rival(content, strchr(opponent, '.') + 1)
                                 : NULL;
        if (rival) {
            standing.wins[rival - content->rivals] = row_int(row, "wins");
            standing.losses[rival - content->rivals] = row_int(row, "losses");
        }
    }
    for (int i = 0; i < content->rival_count; i++)
        standing.beaten = standing.wins[i] > 0 ? i + 1 : standing.beaten;
    return standing;
}

void ladder_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    const Content *content = session_content(session);
    Standing standing = standing_of(session);
    (void)argument;
    screen->title = word(voice, "menu.ladder");
    screen->first_choice = MIN(standing.beaten, content->rival_count - 1);
    Panel *panel = screen_panel(
        screen, ROLE_MAIN,
        say(voice, "ladder.rank", "rank",
            word(voice, "rank.%d", standing.beaten * (RANKS - 1) / content->rival_count)));
    panel_gauge(screen, panel, word(voice, "ladder.beaten"), standing.beaten, content->rival_count,
                TONE_GOOD);
    for (int i = 0; i < content->rival_count; i++) {
        const Rival *rival = &content->rivals[i];
        bool open = i <= standing.beaten;
        screen_choice(
            screen, open ? format(voice, "/rival %s", rival->id) : NULL,
            say(voice, "ladder.rival", "name", word(voice, "rival.%s", rival->id), "mode",
                word(voice, "mode.%s", MODE_NAMES.all[rival->mode]), "wins",
                number(voice, standing.wins[i]), "losses", number(voice, standing.losses[i])),
            open ? word(voice, "rival.%s.about", rival->id)
                 : say(voice, "ladder.locked", "name", word(voice, "rival.%s", rival[-1].id)));
    }
}

void rival_command(Session *session, const char *argument) {
    const Content *content = session_content(session);
    const Rival *rival = content_rival(content, argument);
    if (!rival || rival - content->rivals > standing_of(session).beaten) {
        page_push(session, ladder_page, "");
        return;
    }
    MatchPlan plan = {rival->mode, fresh_seed(),
                      .seats[SIDE_B] = {.is_bot = true, .bot = rival->bot},
                      .secret = *rival->bot.style};
    g_strlcpy(plan.rival, rival->id, ID_SIZE);
    TableState live = table_state_new(session->player);
    matchmaking_start(session, match_new(session->lobby->game, &plan), &live);
}

const Route LADDER_ROUTES[] = {{"ladder", .page = ladder_page}, {"rival", .run = rival_command}, {0}};
