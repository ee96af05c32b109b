// The design's targets that `feint sim` does not report.
#include "bench.h"

static const char *const PERSONALITIES[] = {"aggressive", "calculated", "reactive"};

// How likely a style was to play the mains that side b did, in the first turns.
static double likelihood(const Match *match, int turns, const Style *style) {
    static const double SURPRISE = 0.005;
    double product = 1;
    for (int i = 0; i < MIN(turns, match_length(match)); i++) {
        Episode episode = match_episode(match, i, SIDE_A);
        View theirs = {belief_of(match->rules, &episode.before), SIDE_B};
        Move played = episode.turn.of[SIDE_B].action.move;
        Mix mix = mix_uniform(duel_legal(match->rules, &theirs.known, SIDE_B));
        style_bend_mix(match->brain, style, &theirs, &mix);
        product *= played == NO_MOVE ? 1 : mix.of[played] + SURPRISE;
    }
    return product;
}

// How often Bayes' rule names a personality that plays `normal`, after five turns.
static void measure_reading(Bench *bench) {
    enum { GAMES = 900, TURNS = 5, COUNT = G_N_ELEMENTS(PERSONALITIES) };
    const Brain *brain = &bench->game->content->brain;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        int right = 0;
        for (uint64_t seed = 0; seed < GAMES; seed++) {
            Bot truth;
            bot_find(brain, PERSONALITIES[seed % COUNT], &truth);
            g_autoptr(Match) match = play_out(bench, mode, bot_of_level(LEVEL_NORMAL), truth, seed);
            double odds = likelihood(match, TURNS, bot_style(brain, truth));
            int beaten = 0;
            for (int other = 0; other < COUNT; other++)
                beaten += likelihood(match, TURNS, style_find(brain, PERSONALITIES[other])) < odds;
            right += beaten == COUNT - 1;
        }
        g_autofree char *name = g_strconcat("read-", MODE_NAMES.all[mode], NULL);
        record(bench, name, "% right", 100.0 * right / GAMES, NAN);
    }
}
TRIAL("read", measure_reading)
