// The design's targets that `feint sim` does not report.
#include "bench.h"
#include "core/adventure/adventure.h"
#include "game/roster.h"

static bool is_named_right(const Match *match, int turns, BotKind truth) {
    Reader reader;
    reader_start(&reader);
    for (int i = 0; i < MIN(turns, match_length(match)); i++) {
        Episode episode = match_episode(match, i, SIDE_A);
        reader_observe(&reader, match->brain, &episode.before, NULL,
                       episode.turn.of[SIDE_B].action.move);
    }
    for (BotKind other = 0; (int)other < PERSONALITIES; other++)
        if (other != truth && reader.style_odds[other] >= reader.style_odds[truth])
            return false;
    return true;
}

// How often Bayes' rule names a personality that plays `normal`.
void measure_reading(Bench *bench) {
    enum { GAMES = 3000 };
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        for (int turns = 1; turns <= 5; turns += 4) {
            int right = 0;
            for (uint64_t seed = 0; seed < GAMES; seed++) {
                BotKind truth = (BotKind)(seed % PERSONALITIES);
                g_autoptr(Match) match = play_out(bench, mode, BOT_NORMAL, truth, seed);
                right += is_named_right(match, turns, truth);
            }
            g_autofree char *name =
                g_strdup_printf("read-%s-after-%d", MODE_NAMES.all[mode], turns);
            record(bench, name, "% right", 100.0 * right / GAMES, NAN);
        }
    }
}

// How long every pair of race and class takes to reach the top level.
void measure_pace(Bench *bench) {
    const int64_t hour = (int64_t)3600 * TICKS_PER_SECOND;
    const AdventureRules *rules = &bench->game->content->adventure;
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) deaths = g_array_new(FALSE, FALSE, sizeof(double));
    for (int race = 0; race < rules->origins[ORIGIN_RACE].count; race++) {
        for (int class = 0; class < rules->origins[ORIGIN_CLASS].count; class ++) {
            Hero hero = roster_roll(rules, (const int[]){race, class}, days->len);
            while (hero.level < TOP_LEVEL)
                adventure_advance(rules, &hero, hour, NULL);
            g_array_append_vals(days, &(double){(double)hero.ticks / (double)hour / 24}, 1);
            g_array_append_vals(deaths, &(double){(double)hero.deaths}, 1);
        }
    }
    record(bench, "pace-fastest", "days", percentile(days, 0), NAN);
    record(bench, "pace-slowest", "days", percentile(days, 1), NAN);
    record(bench, "pace-deaths", "median", percentile(deaths, 0.5), NAN);
}
