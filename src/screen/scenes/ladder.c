#include "screen/scenes/ladder.h"

#include "screen/scenes/matchmaking.h"
#include "store/matches.h"
#include "text/ability.h"

enum { RANKS = 7 };

typedef struct {
    int wins[MAX_RIVALS], losses[MAX_RIVALS];
    int beaten; // the first so many
} Standing;

// The place on the ladder of a row's opponent, or -1.
static int rung_of(const Content *content, const json_t *row) {
    const char *opponent = row_text(row, "opponent");
    const Rival *rival = opponent && g_str_has_prefix(opponent, "rival.")
                             ? content_rival(content, strchr(opponent, '.') + 1)
                             : NULL;
    return rival ? (int)(rival - content->rivals) : -1;
}

static Standing standing_of(Session *session) {
    GError *error = NULL;
    g_autoptr(json_t) rows = matches_records(session->lobby->store, session->player, &error);
    report(session, &error);
    Standing standing = {0};
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        int rung = rung_of(session_content(session), row);
        if (rung < 0)
            continue;
        standing.wins[rung] = row_int(row, "wins");
        standing.losses[rung] = row_int(row, "losses");
        standing.beaten = MAX(standing.beaten, standing.wins[rung] > 0 ? rung + 1 : 0);
    }
    return standing;
}

// One bit for each rung with a match to go back to.
static uint64_t unfinished_rungs(Session *session) {
    GError *error = NULL;
    MatchFilter filter = {
        .player = session->player, .kind = "rival", .only_unfinished = true, .count = MAX_RIVALS};
    g_autoptr(json_t) rows = matches_list(session->lobby->store, &filter, &error);
    report(session, &error);
    uint64_t rungs = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        int rung = rung_of(session_content(session), json_array_get(rows, i));
        rungs |= rung < 0 ? 0 : (uint64_t)1 << rung;
    }
    return rungs;
}

// NULL for a rival who has none.
static const char *lesson_of(Voice *voice, const Rival *rival) {
    return entry_line(
        json_object_get(voice->catalogue, format(voice, "rival.%s.lesson", rival->id)), 0);
}

static const char *billing_of(Voice *voice, const DuelRules *rules, const Rival *rival) {
    return say(voice, "ladder.billing", "name", word(voice, "rival.%s", rival->id), "champion",
               describe_champion(voice, &rules->kits[rival->mode][rival->kit]), "mode",
               word(voice, "mode.%s", MODE_NAMES.all[rival->mode]));
}

static void show_standing(Screen *screen, const Content *content, int beaten) {
    Voice *voice = screen->voice;
    Block *block =
        screen_text(screen, ROLE_MAIN,
                    say(voice, "ladder.rank", "rank",
                        word(voice, "rank.%d", beaten * (RANKS - 1) / content->rival_count)));
    block_gauge(screen, block, word(voice, "ladder.beaten"), beaten, content->rival_count,
                TONE_GOOD);
    if (beaten == content->rival_count)
        return;
    const Rival *next = &content->rivals[beaten];
    block->portrait = format(voice, "rival.%s", next->id);
    block_line(block, TONE_STORY, lesson_of(voice, next));
}

static void ladder_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    const Content *content = session_content(session);
    Standing standing = standing_of(session);
    uint64_t unfinished = unfinished_rungs(session);
    (void)argument;
    screen->title = word(voice, "menu.ladder");
    screen->first_choice = MIN(standing.beaten, content->rival_count - 1);
    show_standing(screen, content, standing.beaten);
    for (int i = 0; i < content->rival_count; i++) {
        const Rival *rival = &content->rivals[i];
        bool resumes = (unfinished >> i & 1) != 0;
        Choice *choice = screen_choice(
            screen, format(voice, "%s/rival %s", resumes ? "" : "/pick ", rival->id),
            billing_of(voice, &content->duel, rival), word(voice, "rival.%s.about", rival->id));
        choice->portrait = format(voice, "rival.%s", rival->id);
        choice->style = i == standing.beaten ? CHOICE_PRIMARY : CHOICE_PLAIN;
        if (resumes)
            choice->badge = word(voice, "outcome.open");
        else if (standing.wins[i] + standing.losses[i] > 0)
            choice->badge = say(voice, "ladder.record", "wins", number(voice, standing.wins[i]),
                                "losses", number(voice, standing.losses[i]));
        if (i <= standing.beaten) {
            choice->about = i < standing.beaten ? lesson_of(voice, rival) : NULL;
        } else {
            choice->command = NULL;
            choice->detail =
                say(voice, "ladder.locked", "name", word(voice, "rival.%s", rival[-1].id));
        }
    }
}

static void challenge_rival(Session *session, const char *id) {
    const Content *content = session_content(session);
    const Rival *rival = content_rival(content, id);
    if (!rival || rival - content->rivals > standing_of(session).beaten) {
        page_push(session, ladder_page, "");
        return;
    }
    if (matchmaking_resume(session, format(session->voice, "rival.%s", id), NULL))
        return;
    MatchPlan plan = {.mode = rival->mode,
                      .seed = lobby_seed(session->lobby),
                      .seats[SIDE_B] = {.controller = CONTROLLER_BOT, .bot = rival->bot},
                      .secret = *rival->bot.style != '\0'};
    g_strlcpy(plan.rival, rival->id, ID_SIZE);
    g_strlcpy(plan.seats[SIDE_B].champion, champion_id(&content->duel, rival->kit), ID_SIZE);
    matchmaking_bring_champion(session, &plan.seats[SIDE_A]);
    matchmaking_begin(session, match_new(session->lobby->game, &plan));
}

const Route LADDER_ROUTES[] = {
    {"ladder", .page = ladder_page},
    {"rival", .run = challenge_rival},
    {0},
};
