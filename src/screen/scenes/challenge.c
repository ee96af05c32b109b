#include "screen/scenes/challenge.h"

#include "content/adventure_data.h"
#include "game/hero_duel.h"
#include "screen/scenes/matchmaking.h"
#include "text/chronicle.h"

static void challenge_command(Session *session, const char *name) {
    MatchPlan plan = {.mode = take_usual_mode(session, &(const char *){""}),
                      .seed = lobby_seed(session->lobby)};
    GError *error = NULL;
    matchmaking_bring_champion(session, &plan.seats[SIDE_A]);
    if (!hero_duel_plan_boss(session->lobby, session->player, name, &plan, &error))
        report(session, &error);
    else if (!matchmaking_resume(session, NULL, plan.stake))
        matchmaking_begin(session, match_new(session->lobby->game, &plan));
}

void challenge_show_spoils(Session *session, const Table *table, Screen *screen) {
    Voice *voice = screen->voice;
    const AdventureRules *rules = &session_content(session)->adventure;
    const char *name = table->match->plan.seats[match_person(&table->match->plan)].hero;
    const char *trophy = row_text(table->spoils, "relic");
    int experience = row_int(table->spoils, "experience");
    int gold = row_int(table->spoils, "gold");
    if (!*name)
        return;
    screen_choice(screen, format(voice, "/watch %s", name), say(voice, "hero.return", "name", name),
                  NULL)
        ->style = CHOICE_PRIMARY;
    if (gold + experience == 0)
        return;
    Block *block = screen_text(screen, ROLE_MAIN, NULL);
    block_line(block, TONE_GOOD,
               say(voice, experience > 0 ? "result.prize" : "prize.gold", "name", name,
                   "experience", number(voice, experience), "gold", number(voice, gold)));
    int relic = relic_find(rules, trophy);
    if (trophy)
        block_line(block, TONE_GOOD,
                   say(voice, "prize.relic", "name", name, "relic",
                       relic == NO_INDEX ? chronicle_name(voice, "relic", trophy)
                                         : chronicle_relic(voice, &rules->relics[relic])));
}

const Route CHALLENGE_ROUTES[] = {{"challenge", .run = challenge_command}, {0}};
