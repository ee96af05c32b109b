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

static bool refuse_options(const Call *call, Option first, Option last, GError **error) {
    for (Option option = first; option <= last; option++)
        if (call->options[option])
            return misuse(
                call, error, "stray_option", "command",
                format(call->voice, "feint sim --mode %s",
                       call->options[OPTION_MODE] ? call->options[OPTION_MODE] : "intent"),
                "option", OPTION_NAMES.all[option]);
    return true;
}

bool run_sim(const Call *call, GError **error) {
    int mode = MODE_INTENT;
    if (!option_name(call, OPTION_MODE, &(Names)NAMES("intent", "tactics", "adventure"), &mode,
                     error))
        return false;
    if (mode == MODE_COUNT)
        return refuse_options(call, OPTION_A, OPTION_GAMES, error) &&
               run_sim_adventure(call, error);

    int64_t seed = 1;
    int64_t games = DEFAULT_GAMES;
    int64_t jobs = g_get_num_processors();
    if (!refuse_options(call, OPTION_RACE, OPTION_CLASS, error) ||
        !refuse_options(call, OPTION_TIME, OPTION_LOG, error) ||
        !option_player(call, OPTION_A, error) || !option_player(call, OPTION_B, error) ||
        !option_number(call, OPTION_SEED, 0, MAX_SEED, &seed, error) ||
        !option_number(call, OPTION_GAMES, 1, MAX_GAMES, &games, error) ||
        !option_number(call, OPTION_JOBS, 1, MAX_JOBS, &jobs, error) ||
        !option_required(call, OPTION_A, error) || !option_required(call, OPTION_B, error))
        return false;
    Simulation simulation = {
        (Mode)mode, {call->options[OPTION_A], call->options[OPTION_B]}, (uint64_t)seed, games,
        (int)jobs,  isatty(STDERR_FILENO) ? show_progress : NULL,       print_complaint};
    Tally tally = {0};
    if (!simulation_run(call->game, &simulation, &tally, error))
        return false;
    print_report(call, &simulation, &tally);
    return true;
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
