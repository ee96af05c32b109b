// feint sim, for duels.
#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "front/cli/printer.h"
#include "screen/views/tally.h"
#include "workshop/simulation.h"

#include <stdio.h>
#include <unistd.h>

enum { MAX_JOBS = 1024, DEFAULT_GAMES = 1000, BAR_LENGTH = 40 };

static const int64_t MAX_GAMES = 1000000000000;

static void show_progress(int64_t done, int64_t games) {
    static const char BAR[BAR_LENGTH + 1] = "########################################";
    if (done < games)
        fprintf(stderr, "\r[%-*.*s] %3d%%", BAR_LENGTH, (int)(done * BAR_LENGTH / games), BAR,
                (int)(done * PERCENT / games));
    else
        fprintf(stderr, "\r%*s\r", BAR_LENGTH + (int)strlen("[] 100%"), "");
}

static void print_report(const Call *call, const Simulation *simulation, const Tally *tally) {
    g_autoptr(json_t) report = simulation_report(simulation, tally);
    if (call->options[OPTION_JSON]) {
        print_json(g_steal_pointer(&report));
        return;
    }
    g_autoptr(Screen) screen = screen_new(game_voice(call->game, call->language));
    tally_show(screen, report);
    print_situation(screen);
}

static bool run_sim_duels(const Call *call, Mode mode, GError **error) {
    int64_t seed = 1;
    int64_t games = DEFAULT_GAMES;
    int64_t jobs = g_get_num_processors();
    if (!option_player(call, OPTION_A, error) || !option_player(call, OPTION_B, error) ||
        !option_number(call, OPTION_SEED, 0, MAX_SEED, &seed, error) ||
        !option_number(call, OPTION_GAMES, 1, MAX_GAMES, &games, error) ||
        !option_number(call, OPTION_JOBS, 1, MAX_JOBS, &jobs, error) ||
        !option_required(call, OPTION_A, error) || !option_required(call, OPTION_B, error))
        return false;
    Simulation simulation = {
        mode,      {call->options[OPTION_A], call->options[OPTION_B]}, (uint64_t)seed, games,
        (int)jobs, isatty(STDERR_FILENO) ? show_progress : NULL,       print_complaint};
    Tally tally = {0};
    if (!simulation_run(call->game, &simulation, &tally, error))
        return false;
    print_report(call, &simulation, &tally);
    return true;
}

__attribute__((weak)) Command run_sim_gauntlet; // TEMPORARY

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
               run_sim_duels(call, (Mode)kind, error);
    }
}

bool run_sim_merge(const Call *call, GError **error) {
    g_autoptr(json_t) reports = json_array();
    Simulation simulation = {0};
    Tally tally = {0};
    for (int i = 0; i < call->word_count; i++) {
        json_t *report = json_from_file(call->words[i], error);
        if (json_array_append_new(reports, report) != 0 ||
            !simulation_read_report(call->words[i], report, &simulation, &tally, error))
            return false;
    }
    print_report(call, &simulation, &tally);
    return true;
}
