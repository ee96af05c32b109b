// The gauntlet: making a duel's own rules, and a bot's whole run.
#include "bench.h"
#include "workshop/gauntlet_sim.h"

static void time_gauntlet(Bench *bench) {
    enum { RUNS = 20 };
    const Content *content = bench->game->content;
    double making = 0;
    double playing = 0;
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        Run run = {.seed = seed, .tier = 1};
        run_start(content, &run);
        double start = microseconds();
        gauntlet_play(bench->game, &run, bot_of_level(LEVEL_NORMAL), NULL);
        double played = microseconds();
        match_free(run_match(bench->game, &run, NULL));
        making += microseconds() - played;
        playing += played - start;
    }
    record(bench, "gauntlet-start-duel", "ms", making / RUNS / 1000, NAN);
    record(bench, "gauntlet-run", "ms", playing / RUNS / 1000, NAN);
}
TRIAL("gauntlet", time_gauntlet)
