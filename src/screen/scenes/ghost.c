#include "screen/scenes/ghost.h"

#include "ai/ghost.h"
#include "content/duel_data.h"
#include "content/duel_names.h"
#include "content/format.h"
#include "screen/scenes/matchmaking.h"
#include "text/ability.h"

enum { MODE_WORD, CHAMPION_WORD, LEVEL_WORD, CODE_WORD, MAX_FILE_TEXT = 1 << 10 };

static const Format GHOST_FORMAT = {.name = "feint-ghost", .version = 1};

// Whatever follows the code is let pass, since a chat app may take it into the link.
static bool read_plan(const Session *session, const char *text, MatchPlan *plan) {
    g_auto(GStrv) words = g_strsplit(text, " ", CODE_WORD + 1);
    guint64 level = 0;
    if (g_strv_length(words) <= CODE_WORD || names_find(&MODE_NAMES, words[MODE_WORD]) < 0 ||
        champion_find(&session_content(session)->duel, words[CHAMPION_WORD]) < 0 ||
        !g_ascii_string_to_unsigned(words[LEVEL_WORD], 10, LEVEL_EASY, LEVELS, &level, NULL) ||
        !ghost_starts_with_code(words[CODE_WORD]))
        return false;
    *plan = (MatchPlan){.mode = (Mode)names_find(&MODE_NAMES, words[MODE_WORD]),
                        .seats[SIDE_B] = {.controller = CONTROLLER_BOT,
                                          .bot = {GHOST_ID, (int)level},
                                          .title = "bot." GHOST_ID}};
    g_strlcpy(plan->seats[SIDE_B].champion, words[CHAMPION_WORD], ID_SIZE);
    g_snprintf(plan->stake, STAKE_SIZE, GHOST_ID " %.*s", GHOST_LETTERS, words[CODE_WORD]);
    return true;
}

static void offer_to_send(const Session *session, const char *ghost, Screen *screen) {
    Voice *voice = screen->voice;
    if (!session->lobby->online) {
        screen->share_text = format(voice, "%s\n/ghost %s", word(voice, "ghost.paste"), ghost);
        return;
    }
    g_autofree char *path = g_strdelimit(g_strconcat("/ghost/", ghost, NULL), " ", '/');
    g_autoptr(json_t) file = format_header(&GHOST_FORMAT);
    json_put(file, "ghost", json_string(ghost));
    g_autofree char *text = json_to_text(file);
    screen->link = format(voice, "%s", path);
    screen->file_name = "ghost.json";
    screen->file_text = format(voice, "%s\n", text);
}

void ghost_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    const DuelRules *rules = &session_content(session)->duel;
    Block *block = screen_text(screen, ROLE_MAIN, NULL);
    MatchPlan plan;
    screen->title = word(voice, "bot." GHOST_ID);
    if (!read_plan(session, argument, &plan)) {
        block_line(block, TONE_BAD, word(voice, "ghost.broken"));
        return;
    }
    const Seat *seat = &plan.seats[SIDE_B];
    const Kit *kit = &rules->kits[plan.mode][champion_find(rules, seat->champion)];
    const char *ghost = format(voice, "%s %s %d %s", MODE_NAMES.all[plan.mode], kit->id,
                               seat->bot.level, plan.stake + sizeof GHOST_ID);
    block->portrait = "bot." GHOST_ID;
    block_line(block, TONE_PLAIN,
               say(voice, "ghost.about", "mode", word(voice, "mode.%s", MODE_NAMES.all[plan.mode]),
                   "champion", describe_champion(voice, kit), "n", number(voice, seat->bot.level)));
    screen_choice(screen, format(voice, "/pick /haunt %s", ghost), word(voice, "ghost.duel"), NULL)
        ->style = CHOICE_PRIMARY;
    offer_to_send(session, ghost, screen);
}

void ghost_duel(Session *session, const char *argument) {
    MatchPlan plan;
    if (!read_plan(session, argument, &plan)) {
        notify(session, TONE_BAD, word(session->voice, "ghost.broken"));
        return;
    }
    plan.seed = lobby_seed(session->lobby);
    matchmaking_bring_champion(session, &plan.seats[SIDE_A]);
    matchmaking_begin(session, match_new(session->lobby->game, &plan));
}

void ghost_open_file(Session *session, const char *text) {
    size_t length = strlen(text);
    g_autoptr(json_t) json =
        length <= MAX_FILE_TEXT ? json_from_text(GHOST_ID, text, length, NULL) : NULL;
    Node root = format_open(&GHOST_FORMAT, GHOST_ID, json);
    const char *ghost = node_string(node_get(root, "ghost"));
    if (document_close(root, NULL))
        scene_run(session, "/ghost %s", ghost);
    else
        notify(session, TONE_BAD, word(session->voice, "ghost.broken"));
}
