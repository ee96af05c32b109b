// feint gauntlet, and feint sim --mode gauntlet
#include "content/bot_names.h"
#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "front/cli/playing.h"
#include "front/cli/printer.h"
#include "workshop/gauntlet_sim.h"
#include "workshop/simulation.h"

enum { DEFAULT_RUNS = 200, MAX_RUNS = 1000000000 };

bool run_gauntlet(const Call *call, GError **error) {
    const Content *content = call->game->content;
    int64_t seed = -1;
    int64_t tier = 0;
    int kit = -1;
    if (!option_number(call, OPTION_SEED, 0, MAX_SEED, &seed, error) ||
        !option_number(call, OPTION_TIER, 1, content->gauntlet.tier_count, &tier, error) ||
        !option_champion(call, OPTION_CHAMPION, &kit, error))
        return false;
    return play_from(call,
                     format(call->voice, "/venture %d %s %s", (int)tier,
                            seed < 0 ? "" : format(call->voice, "%" G_GINT64_FORMAT, seed),
                            kit < 0 ? "" : champion_id(&content->duel, kit)),
                     error);
}

static bool option_technique(const Call *call, Run *run, GError **error) {
    const Gauntlet *gauntlet = &call->game->content->gauntlet;
    const char *ids[MAX_LORE];
    int technique = -1;
    for (int i = 0; i < gauntlet->technique_count; i++)
        ids[i] = gauntlet->techniques[i].id;
    if (!option_name(call, OPTION_TECHNIQUE, &(Names){ids, gauntlet->technique_count}, &technique,
                     error))
        return false;
    if (technique >= 0)
        g_strlcpy(run->techniques[run->technique_count++], ids[technique], ID_SIZE);
    return run_lore(call->game->content, run).count == run->technique_count ||
           misuse(call, error, "unsuited", "technique", ids[technique], "champion", run->champion);
}

static void print_report(const Call *call, const json_t *report) {
    g_autoptr(Screen) screen = screen_new(game_voice(call->game, call->language));
    Voice *voice = screen->voice;
    const json_t *stages = json_object_get(report, "stages");
    int64_t games = row_int64(report, "games");
    int64_t cleared = row_int64(report, "cleared");
    double low;
    double high;
    confidence_interval(cleared, games, &low, &high);
    screen->title =
        say(voice, "sim.gauntlet", "bot", row_text(report, "a"), "tier",
            number(voice, row_int(report, "tier")), "games", number(voice, games), "cleared",
            format(voice, "%.1f%% (%.1f-%.1f)", PERCENT * (double)cleared / (double)games,
                   low * PERCENT, high * PERCENT));
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, NULL);
    block_head(table, word(voice, "sim.gauntlet.duel"), word(voice, "sim.gauntlet.fought"),
               word(voice, "run.won"), word(voice, "sim.gauntlet.fell"));
    for (size_t i = 0; i < json_array_size(stages); i++) {
        const json_t *stage = json_array_get(stages, i);
        block_row(table, TONE_PLAIN, number(voice, (int64_t)i + 1),
                  number(voice, row_int64(stage, "fought")), number(voice, row_int64(stage, "won")),
                  number(voice, row_int64(stage, "fell")));
    }
    print_situation(screen);
}

bool run_sim_gauntlet(const Call *call, GError **error) {
    const Content *content = call->game->content;
    RunSeries series = {.games = DEFAULT_RUNS};
    int64_t seed = 1;
    int64_t tier = 1;
    int64_t jobs = g_get_num_processors();
    int kit = 0;
    if (!option_required(call, OPTION_A, error) ||
        !option_number(call, OPTION_SEED, 0, MAX_SEED, &seed, error) ||
        !option_number(call, OPTION_TIER, 1, content->gauntlet.tier_count, &tier, error) ||
        !option_number(call, OPTION_GAMES, 1, MAX_RUNS, &series.games, error) ||
        !option_number(call, OPTION_JOBS, 1, MAX_JOBS, &jobs, error) ||
        !option_champion(call, OPTION_A_CHAMPION, &kit, error))
        return false;
    if (!bot_find(&content->brain, call->options[OPTION_A], &series.bot)) {
        g_autofree char *bots = bot_names_list(&content->brain);
        return misuse(call, error, "gauntlet_bot", "bots", bots);
    }
    series.jobs = (int)jobs;
    series.first = (Run){.seed = (uint64_t)seed, .tier = (int)tier};
    g_strlcpy(series.first.champion, champion_id(&content->duel, kit), ID_SIZE);
    g_autoptr(json_t) report = option_technique(call, &series.first, error)
                                   ? gauntlet_simulate(call->game, &series, error)
                                   : NULL;
    if (report && call->options[OPTION_JSON])
        print_json(json_incref(report));
    else if (report)
        print_report(call, report);
    return report != NULL;
}
