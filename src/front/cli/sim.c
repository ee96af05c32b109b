// feint sim, for duels.
#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "front/cli/printer.h"
#include "front/cli/progress.h"
#include "screen/views/figures.h"
#include "text/fault.h"
#include "workshop/league.h"
#include "workshop/report.h"

enum { DEFAULT_GAMES = 1000, DEFAULT_LEAGUE_GAMES = 200 };

static const int64_t MAX_GAMES = 1000000000000;

static void show_progress(void *voice, int64_t done, int64_t games) {
    (void)voice;
    progress_show(done, games);
}

static void show_forfeit(void *voice, const char *why) { print_complaint(fault_said(voice, why)); }

static Audience audience_of(const Call *call) {
    return (Audience){.language = call->language,
                      .progress = show_progress,
                      .forfeit = show_forfeit,
                      .context = call->voice};
}

// Takes the report, which is NULL after an error.
static bool print_report(const Call *call, json_t *report,
                         void (*show)(Screen *screen, const json_t *report)) {
    if (report && call->options[OPTION_JSON]) {
        print_json(report);
    } else if (report) {
        g_autoptr(Screen) screen = screen_new(game_voice(call->game, call->language));
        show(screen, report);
        print_situation(screen);
        json_decref(report);
    }
    return report != NULL;
}

// Each option that is given replaces what the simulation had.
static bool read_simulation(const Call *call, Simulation *simulation, GError **error) {
    int mode = MODE_INTENT;
    int64_t seed = 1;
    int64_t jobs = g_get_num_processors();
    bool read =
        option_name(call, OPTION_MODE, &MODE_NAMES, &mode, error) &&
        option_player(call, OPTION_A, error) && option_player(call, OPTION_B, error) &&
        option_champion(call, OPTION_A_CHAMPION, &simulation->champions[SIDE_A], error) &&
        option_champion(call, OPTION_B_CHAMPION, &simulation->champions[SIDE_B], error) &&
        option_number(call, OPTION_GAMES, 1, MAX_GAMES, &simulation->games, error) &&
        option_number(call, OPTION_SEED, 0, MAX_SEED + 1 - simulation->games, &seed, error) &&
        option_number(call, OPTION_JOBS, 1, MAX_JOBS, &jobs, error);
    for_each_side(side)
        if (call->options[OPTION_A + side])
            simulation->players[side] = call->options[OPTION_A + side];
    simulation->mode = (Mode)mode;
    simulation->seed = (uint64_t)seed;
    simulation->jobs = (int)jobs;
    simulation->record = call->options[OPTION_RECORD];
    return read;
}

static bool run_sim_duels(const Call *call, GError **error) {
    Audience audience = audience_of(call);
    Simulation simulation = {.games = DEFAULT_GAMES, .audience = &audience};
    if (!read_simulation(call, &simulation, error) || !option_required(call, OPTION_A, error) ||
        !option_required(call, OPTION_B, error))
        return false;
    g_auto(Report) report = report_of(call->game, &simulation);
    return simulation_run(call->game, &simulation, &report.tally, error) &&
           print_report(call, report_to_json(&report), figures_show_report);
}

bool run_sim(const Call *call, GError **error) {
    enum { ADVENTURE = MODE_COUNT, GAUNTLET, KINDS };
    const Names kinds = ENUM_NAMES(KINDS, [MODE_INTENT] = "intent", [MODE_TACTICS] = "tactics",
                                   [ADVENTURE] = "adventure", [GAUNTLET] = "gauntlet");
    const OptionSet common = TAKES(MODE) | TAKES(SEED) | TAKES(JOBS);
    const OptionSet bots = common | TAKES(A) | TAKES(A_CHAMPION) | TAKES(GAMES);
    int kind = MODE_INTENT;
    if (!option_name(call, OPTION_MODE, &kinds, &kind, error))
        return false;
    const char *name = format(call->voice, "feint sim --mode %s", kinds.all[kind]);
    switch (kind) {
    case ADVENTURE:
        return options_limit(call, name,
                             common | HERO_ORDERS | TAKES(RACE) | TAKES(CLASS) | TAKES(TIME) |
                                 TAKES(LOG),
                             error) &&
               run_sim_adventure(call, error);
    case GAUNTLET:
        return options_limit(call, name, bots | TAKES(TIER) | TAKES(TECHNIQUE), error) &&
               run_sim_gauntlet(call, error);
    default:
        return options_limit(call, name, bots | TAKES(B) | TAKES(B_CHAMPION) | TAKES(RECORD),
                             error) &&
               run_sim_duels(call, error);
    }
}

bool run_sim_merge(const Call *call, GError **error) {
    g_auto(Report) report = {0};
    for (int i = 0; i < call->word_count; i++)
        if (!report_add_file(&report, call->words[i], error))
            return false;
    return print_report(call, report_to_json(&report), figures_show_report);
}

bool run_sim_pairings(const Call *call, GError **error) {
    Audience audience = audience_of(call);
    Simulation each = {
        .players = {"hard", "hard"}, .games = DEFAULT_LEAGUE_GAMES, .audience = &audience};
    return read_simulation(call, &each, error) &&
           print_report(call, league_pairings(call->game, &each, error), figures_show_pairings);
}

bool run_sim_ratings(const Call *call, GError **error) {
    Audience audience = audience_of(call);
    Simulation each = {.games = DEFAULT_LEAGUE_GAMES, .audience = &audience};
    for (int i = 0; i < call->word_count; i++)
        if (!player_check(call, "ratings", call->words[i], error))
            return false;
    if (!read_simulation(call, &each, error) ||
        !option_champion(call, OPTION_CHAMPION, &each.champions[SIDE_A], error))
        return false;
    each.champions[SIDE_B] = each.champions[SIDE_A];
    return print_report(call,
                        league_ratings(call->game, &each, call->words, call->word_count, error),
                        figures_show_ratings);
}
