// The rules, the opponents and the parser, inside one process.
#include "ai/arena.h"
#include "bench.h"
#include "peer.h"
#include "screen/views/coach.h"
#include "workshop/engine.h"

typedef struct {
    double ours, peer; // microseconds a game
} SolveTimes;

static SolveTimes time_solves(int games) {
    enum { SIZE = 36 };
    Rng rng = {0};
    SolveTimes times = {0};
    for (int i = 0; i < games; i++) {
        Matrix matrix = random_matrix(&rng, SIZE, SIZE, 1 << 20);
        double start = microseconds();
        float value = matrix_solve(&matrix).value;
        double middle = microseconds();
        if (fabs(peer_game_value(&matrix) - value) > 1e-4)
            g_error("the solver and GLPK disagree on game %d", i);
        times.ours += (middle - start) / games;
        times.peer += (microseconds() - middle) / games;
    }
    return times;
}

void time_solver(Bench *bench) {
    SolveTimes times = time_solves(2000);
    record(bench, "solve-36", "us", times.ours, times.peer);
}

// The default champion's mirror, and the slowest pairing, which is also held against GLPK so that
// the figure carries over to other machines.
void time_turns(Bench *bench) {
    const Brain *brain = &bench->game->content->brain;
    int kits = brain->rules->kit_count;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        g_autoptr(GArray) rates = g_array_new(FALSE, FALSE, sizeof(double));
        for (int pair = 0; pair < kits * kits; pair++) {
            Pairing pairing = {.mode = mode, .champions = {pair / kits, pair % kits}};
            Tally tally = {0};
            double start = microseconds();
            for (uint64_t seed = 0; tally.turns < 2000000; seed++)
                arena_play(brain, &pairing, seed, &tally);
            g_array_append_vals(rates, &(double){(double)tally.turns / (microseconds() - start)},
                                1);
        }
        g_autofree char *name = g_strconcat("turns-", MODE_NAMES.all[mode], NULL);
        g_autofree char *slowest = g_strconcat(name, "-slowest", NULL);
        record(bench, name, "million/s", g_array_index(rates, double, 0), NAN);
        record(bench, slowest, "million/s", percentile(rates, 0), NAN);
        record(bench, slowest, "a GLPK solve", percentile(rates, 0) * time_solves(1000).peer, NAN);
    }
}

// Every pairing of champions, against `normal`.
static void time_moves(Bench *bench, Mode mode, Bot bot) {
    const Brain *brain = &bench->game->content->brain;
    int kits = brain->rules->kit_count;
    const Bot bots[SIDE_COUNT] = {bot_of_level(LEVEL_NORMAL), bot};
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(double));
    double total = 0;
    for (int pair = 0; pair < kits * kits; pair++) {
        Rng rng = rng_stream((uint64_t)pair, 0);
        Mind minds[SIDE_COUNT];
        for_each_side(side)
            mind_start(&minds[side]);
        for (Duel duel = duel_new(brain->rules, mode,
                                  (const Entrant[]){{.kit = pair / kits}, {.kit = pair % kits}});
             !duel_is_over(&duel);) {
            Duel before = duel;
            Action actions[SIDE_COUNT];
            Turn turn;
            actions[SIDE_A] = bot_choose(bots[SIDE_A], &minds[SIDE_A], brain, &duel, SIDE_A, &rng);
            double start = microseconds();
            actions[SIDE_B] = bot_choose(bots[SIDE_B], &minds[SIDE_B], brain, &duel, SIDE_B, &rng);
            double spent = (microseconds() - start) / 1000;
            total += spent;
            g_array_append_val(moves, spent);
            duel_advance(brain->rules, &duel, actions, &turn);
            for_each_side(side)
                bot_observe(&minds[side], brain, &before, &turn, side);
        }
    }
    g_autofree char *name = g_strconcat(bot_name(bot).text, "-", MODE_NAMES.all[mode], NULL);
    record(bench, name, "ms a move", total / moves->len, NAN);
    record(bench, name, "ms at worst", percentile(moves, 1), NAN);
}

void time_bots(Bench *bench) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        time_moves(bench, mode, bot_of_level(LEVEL_HARD));
        time_moves(bench, mode, bot_of_level(LEVEL_MASTER));
    }
}

// Intent turns are the dearer ones to analyse.
void time_review(Bench *bench) {
    double spent = 0;
    int turns = 0;
    for (uint64_t seed = 0; seed < 5; seed++) {
        g_autoptr(Match) match = play_out(bench, MODE_INTENT, bot_of_level(LEVEL_NORMAL),
                                          bot_of_level(LEVEL_NORMAL), seed);
        double start = microseconds();
        g_auto(Review) review G_GNUC_UNUSED = review_of(memoir_of(match, SIDE_A));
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
