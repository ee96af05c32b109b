// feint-bench [--json] [NAME...]: a name picks the trials whose results begin with it.
#include "bench.h"

#include <glib/gstdio.h>
#include <stdio.h>

enum { MAX_TRIALS = 64 };

static struct {
    const char *name;
    Trial *run;
} trials[MAX_TRIALS];
static size_t trial_count;

void bench_add_trial(const char *name, Trial *run) {
    g_assert(trial_count < MAX_TRIALS);
    trials[trial_count].name = name;
    trials[trial_count++].run = run;
}

TRIAL("solve-36", time_solver)
TRIAL("turns", time_turns)
TRIAL("bots", time_bots)
TRIAL("review", time_review)
TRIAL("parse", time_parser)
TRIAL("engine", time_engine)
TRIAL("terminal", time_terminal)
TRIAL("store", time_store)
TRIAL("server", time_server)

void record(Bench *bench, const char *name, const char *unit, double ours, double peer) {
    json_array_append_new(bench->results,
                          json_pack("{ss ss sf so*}", "name", name, "unit", unit, "ours", ours,
                                    "peer", isnan(peer) ? NULL : json_real(peer)));
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double percentile(GArray *samples, double share) {
    if (samples->len == 0)
        g_error("a trial took no samples");
    g_array_sort(samples, by_size);
    return g_array_index(samples, double, (size_t)(share * (samples->len - 1)));
}

double peak_megabytes(GPid pid) {
    g_autofree char *path = g_strdup_printf("/proc/%d/status", pid);
    g_autofree char *status = NULL;
    if (!g_file_get_contents(path, &status, NULL, NULL) || !strstr(status, "VmHWM:"))
        g_error("process %d has gone", pid);
    return g_ascii_strtod(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL) / 1024;
}

Match *play_out(const Bench *bench, Mode mode, Bot a, Bot b, uint64_t seed) {
    Match *match = match_new(
        bench->game,
        &(MatchPlan){mode, seed, .seats[SIDE_B] = {.controller = CONTROLLER_BOT, .bot = b}});
    for (Rng rng = rng_stream(seed, 0); !duel_is_over(&match->now);) {
        Action actions[SIDE_COUNT];
        for_each_side(side)
            actions[side] = match_bot_action(match, side == SIDE_A ? a : b, side, &rng);
        Played played = match_resolve(match, actions);
        match_append(match, &played);
    }
    return match;
}

static void run_in_fresh_home(Bench *bench, Trial *trial) {
    g_autofree char *home = bench->home = g_dir_make_tmp("feint-bench-XXXXXX", NULL);
    g_setenv("FEINT_HOME", home, TRUE);
    trial(bench);
    g_autoptr(GDir) folder = g_dir_open(home, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(home, name, NULL);
        g_remove(path);
    }
    g_rmdir(home);
}

static bool is_wanted(const char *trial, char **names) {
    for (char **name = names; *name; name++)
        if (g_str_has_prefix(*name, trial) || g_str_has_prefix(trial, *name))
            return true;
    return !*names;
}

static void print_result(const json_t *result) {
    const json_t *peer = json_object_get(result, "peer");
    printf("%-28s %10.2f %s", json_string_value(json_object_get(result, "name")),
           json_real_value(json_object_get(result, "ours")),
           json_string_value(json_object_get(result, "unit")));
    printf(peer ? " (peer: %.2f)\n" : "\n", json_real_value(peer));
}

int main(int argc, char **argv) {
    gboolean as_json = FALSE;
    g_autoptr(GOptionContext) context = g_option_context_new("[NAME...]");
    g_option_context_add_main_entries(
        context, (const GOptionEntry[]){{"json", .arg_data = &as_json}, {NULL}}, NULL);
    bool understood = g_option_context_parse(context, &argc, &argv, NULL);
    g_autoptr(Game) game = game_load(NULL, NULL);
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(self);
    g_autofree char *feint = g_build_filename(folder, "feint", NULL);
    g_autoptr(json_t) report = json_pack("{s[]}", "results");
    Bench bench = {game, feint, .results = json_object_get(report, "results")};
    size_t printed = 0;
    for (size_t i = 0; understood && i < trial_count; i++) {
        if (is_wanted(trials[i].name, argv + 1))
            run_in_fresh_home(&bench, trials[i].run);
        for (; !as_json && printed < json_array_size(bench.results); printed++)
            print_result(json_array_get(bench.results, printed));
    }
    if (json_array_size(bench.results) == 0) {
        fputs("Usage: feint-bench [--json] [NAME...]\nNames:", stderr);
        for (size_t i = 0; i < trial_count; i++)
            fprintf(stderr, " %s", trials[i].name);
        fputs("\n", stderr);
        return 2;
    }
    g_autofree char *text = json_to_text(report);
    return as_json && puts(text) < 0;
}
