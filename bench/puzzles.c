// A year of daily puzzles: how long each takes to find, and whether any comes twice.
#include "game/puzzles.h"
#include "bench.h"
#include "content/state_json.h"

#include <time.h>

static void time_puzzles(Bench *bench) {
    enum { DAYS = 365 };
    const DuelRules *rules = &bench->game->content->duel;
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GHashTable) positions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int longer = 0;
    for (int day = puzzle_today(&REAL_WORLD), end = day + DAYS; day < end; day++) {
        PuzzleOrder order = puzzle_order_of((uint64_t)day);
        Puzzle puzzle;
        clock_t start = clock();
        if (!prospect(rules, &order, &puzzle))
            g_error("day %d has no puzzle", day);
        double ms = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
        g_array_append_val(times, ms);
        g_autoptr(json_t) state = state_to_json(&puzzle.start.duel, rules);
        g_hash_table_add(positions, json_to_text(state));
        longer += puzzle.turns > 1;
    }
    record(bench, "puzzle-median", "ms of CPU", percentile(times, 0.5), NAN);
    record(bench, "puzzle-worst", "ms of CPU", percentile(times, 1), NAN);
    record(bench, "puzzle-repeats", "in a year", DAYS - g_hash_table_size(positions), NAN);
    record(bench, "puzzle-longer", "% of over one turn", (double)longer * PERCENT / DAYS, NAN);
}
TRIAL("puzzle", time_puzzles)
