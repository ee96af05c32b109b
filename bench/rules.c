// The rules, the opponents and the parser, inside one process.
#include "ai/arena.h"
#include "bench.h"
#include "peer.h"
#include "screen/views/coach.h"
#include "workshop/engine.h"

#include <unistd.h>

void time_solver(Bench *bench) {
    enum { GAMES = 2000, SIZE = 36 };
    Rng rng = {0};
    double ours = 0;
    double peer = 0;
    for (int i = 0; i < GAMES; i++) {
        Matrix matrix = random_matrix(&rng, SIZE, SIZE, 1 << 20);
        double start = microseconds();
        float value = matrix_solve(&matrix).value;
        double middle = microseconds();
        if (fabs(peer_game_value(&matrix) - value) > 1e-4)
            g_error("the solver and GLPK disagree on game %d", i);
        ours += middle - start;
        peer += microseconds() - middle;
    }
    record(bench, "solve-36", "us", ours / GAMES, peer / GAMES);
}

void time_turns(Bench *bench) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Tally tally = {0};
        double start = microseconds();
        for (uint64_t seed = 0; tally.turns < 20000000; seed++)
            arena_play(&bench->game->content->brain, &(Pairing){mode}, seed, &tally);
        record(bench, mode == MODE_INTENT ? "turns-intent" : "turns-tactics", "million/s",
               (double)tally.turns / (microseconds() - start), NAN);
    }
}

void time_hard(Bench *bench) {
    double total = 0;
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(double));
    for (uint64_t seed = 0; seed < 100; seed++) {
        g_autoptr(Match) whole =
            play_out(bench, (Mode)(seed % MODE_COUNT), bot_of_level(LEVEL_NORMAL),
                     bot_of_level(LEVEL_HARD), seed);
        g_autoptr(Match) again = match_rewound(whole, 0, SIDE_A);
        for (int turn = 0; turn < match_length(whole); turn++) {
            double start = microseconds();
            match_bot_action(again, bot_of_level(LEVEL_HARD), SIDE_B, &(Rng){seed});
            double spent = (microseconds() - start) / 1000;
            total += spent;
            g_array_append_val(moves, spent);
            match_append(again, match_turn(whole, turn));
        }
    }
    record(bench, "hard-move", "ms", total / moves->len, NAN);
    record(bench, "hard-move-worst", "ms", percentile(moves, 1), NAN);
    record(bench, "hard-memory", "MB", peak_megabytes(getpid()), NAN);
}

// Intent turns are the dearer ones to analyse.
void time_review(Bench *bench) {
    double spent = 0;
    int turns = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        g_autoptr(Match) match = play_out(bench, MODE_INTENT, bot_of_level(LEVEL_NORMAL),
                                          bot_of_level(LEVEL_NORMAL), seed);
        double start = microseconds();
        g_auto(Review) review = review_of(match, SIDE_A);
        spent += microseconds() - start;
        turns += match_length(match);
    }
    record(bench, "review-60", "ms", spent / turns * 60 / 1000, NAN);
}

static double time_sentence(const Bench *bench, Mode mode, const char *text) {
    enum { REPEATS = 20 };
    const DuelRules *rules = &bench->game->content->duel;
    const Parser *parser = game_parser(bench->game);
    View view = {duel_new(rules, mode, NULL), SIDE_A};
    double start = microseconds();
    for (int i = 0; i < REPEATS; i++)
        parser_read(parser, rules, &view, text, NULL);
    return (microseconds() - start) / REPEATS;
}

void time_parser(Bench *bench) {
    g_autofree char *table = NULL;
    if (!g_file_get_contents(FEINT_PHRASES, &table, NULL, NULL))
        g_error("%s cannot be read", FEINT_PHRASES);
    g_auto(GStrv) rows = g_strsplit(g_strstrip(table), "\n", -1);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GString) longest = g_string_new(NULL);
    for (char **row = rows + 1; *row; row++) {
        g_auto(GStrv) columns = g_strsplit(*row, "\t", -1);
        g_array_append_vals(
            times,
            &(double){time_sentence(bench, (Mode)names_find(&MODE_NAMES, columns[0]), columns[2])},
            1);
        if (longest->len + strlen(columns[2]) < MAX_SENTENCE_CHARACTERS)
            g_string_append_printf(longest, "%s ", columns[2]);
    }
    record(bench, "parse", "us", percentile(times, 0.5), NAN);
    record(bench, "parse-99", "us", percentile(times, 0.99), NAN);
    record(bench, "parse-1000-characters", "us", time_sentence(bench, MODE_INTENT, longest->str),
           NAN);
}

void time_engine(Bench *bench) {
    enum { REQUESTS = 40000, TURNS_A_MATCH = 40 };
    Engine engine = {bench->game};
    double start = microseconds();
    for (int i = 0; i < REQUESTS; i++) {
        const char *line =
            i % TURNS_A_MATCH == 0
                ? "{\"op\":\"new\"}"
                : "{\"op\":\"turn\",\"a\":{\"main\":\"poke\"},\"b\":{\"main\":\"dodge\"}}";
        g_autoptr(json_t) reply = engine_answer(&engine, line, strlen(line));
        g_free(json_to_text(reply));
        g_assert(json_is_true(json_object_get(reply, "ok")));
    }
    record(bench, "engine-turn", "us", (microseconds() - start) / REQUESTS, NAN);
    engine_clear(&engine);
}
