// The adventure's pace and balance, over every pair of race and class.
#include "bench.h"
#include "content/adventure_data.h"
#include "core/adventure/relic.h"
#include "game/roster.h"

enum { HOUR = 60 * TICKS_PER_MINUTE, DAYS_JUDGED = 7, SEEDS = 3 };

static int pair_count(const AdventureRules *rules) {
    return rules->origins[ORIGIN_RACE].count * rules->origins[ORIGIN_CLASS].count;
}

static Hero hero_of_pair(const AdventureRules *rules, int pair, int seed) {
    int classes = rules->origins[ORIGIN_CLASS].count;
    return roster_roll(rules, (const int[]){pair / classes, pair % classes},
                       (uint64_t)seed * (uint64_t)pair_count(rules) + (uint64_t)pair);
}

static void record_as(Bench *bench, const char *first, const char *second, const char *unit,
                      double value) {
    g_autofree char *name = g_strdup_printf("%s-%s", first, second);
    record(bench, name, unit, value, NAN);
}

static void measure_pace_to_the_top(Bench *bench) {
    const AdventureRules *rules = &bench->game->content->adventure;
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) deaths = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) relics = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GHashTable) outfits = g_hash_table_new(NULL, NULL);
    for (int pair = 0; pair < pair_count(rules); pair++) {
        Hero hero = hero_of_pair(rules, pair, 0);
        while (hero.level < TOP_LEVEL)
            adventure_advance(rules, &hero, HOUR, NULL);
        g_array_append_vals(days, &(double){(double)hero.ticks / TICKS_PER_DAY}, 1);
        g_array_append_vals(deaths, &(double){(double)hero.deaths}, 1);
        g_array_append_vals(relics, &(double){hero.relic_count}, 1);
        unsigned outfit = 0;
        for (int relic = 0; relic < rules->relic_count; relic++)
            if (relic_is_worn(&hero, relic))
                outfit = outfit * MAX_RELICS + (unsigned)relic;
        g_hash_table_add(outfits, GUINT_TO_POINTER(outfit));
    }
    record(bench, "hero-pace-fastest", "days", percentile(days, 0), NAN);
    record(bench, "hero-pace-slowest", "days", percentile(days, 1), NAN);
    record(bench, "hero-pace-deaths", "median", percentile(deaths, 0.5), NAN);
    record(bench, "hero-pace-relics", "median", percentile(relics, 0.5), NAN);
    record(bench, "hero-pace-outfits", "% distinct",
           100.0 * g_hash_table_size(outfits) / pair_count(rules), NAN);
}
TRIAL("hero-pace", measure_pace_to_the_top)

// Levels after a week, over a few heroes of the pair, with one order changed from the default.
static double progress(const AdventureRules *rules, int pair, OrderKind kind, int setting) {
    double levels = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Hero hero = hero_of_pair(rules, pair, seed);
        hero.orders[kind] = setting;
        adventure_advance(rules, &hero, (int64_t)DAYS_JUDGED * TICKS_PER_DAY, NULL);
        levels += hero.level +
                  (double)hero.experience / (double)hero_experience_needed(rules, hero.level);
    }
    return levels;
}

static void measure_orders(Bench *bench) {
    const AdventureRules *rules = &bench->game->content->adventure;
    for (OrderKind kind = 0; kind < ORDER_KINDS; kind++) {
        int best_for[MAX_REGIONS] = {0};
        for (int pair = 0; pair < pair_count(rules); pair++) {
            int best = 0;
            double furthest = 0;
            for (int setting = 0; setting < order_settings(rules, kind); setting++) {
                double levels = progress(rules, pair, kind, setting);
                best = levels > furthest ? setting : best;
                furthest = MAX(furthest, levels);
            }
            best_for[best]++;
        }
        for (int setting = 0; setting < order_settings(rules, kind); setting++)
            record_as(bench, "hero-orders", order_name(rules, kind, setting), "% of pairs do best",
                      100.0 * best_for[setting] / pair_count(rules));
    }
}
TRIAL("hero-orders", measure_orders)

static double bold_deaths(const AdventureRules *rules, OriginKind kind, int origin) {
    enum { HEROES = 420, DAYS = 2 }; // many, since a few frail ones do most of the dying
    int64_t deaths = 0;
    for (int seed = 0; seed < HEROES; seed++) {
        int origins[ORIGIN_KINDS];
        for (OriginKind each = 0; each < ORIGIN_KINDS; each++)
            origins[each] = each == kind ? origin : seed % rules->origins[each].count;
        Hero hero = roster_roll(rules, origins, (uint64_t)seed);
        hero.orders[ORDER_BOLDNESS] = BOLD_BOLD;
        adventure_advance(rules, &hero, (int64_t)DAYS * TICKS_PER_DAY, NULL);
        deaths += hero.deaths;
    }
    return (double)deaths;
}

// Each race and class that defends or heals, against itself without those passives.
static void measure_deaths(Bench *bench) {
    const AdventureRules *rules = &bench->game->content->adventure;
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++) {
        for (int i = 0; i < rules->origins[kind].count; i++) {
            g_autofree AdventureRules *without = g_memdup2(rules, sizeof *rules);
            uint8_t *percent = without->origins[kind].all[i].passives.percent;
            if (percent[PASSIVE_DEFENCE] + percent[PASSIVE_HEALING] == 0)
                continue;
            percent[PASSIVE_DEFENCE] = percent[PASSIVE_HEALING] = 0;
            record_as(bench, "hero-deaths", rules->origins[kind].all[i].id, "% fewer when bold",
                      100 * (1 - bold_deaths(rules, kind, i) / bold_deaths(without, kind, i)));
        }
    }
}
TRIAL("hero-deaths", measure_deaths)

static void time_catch_up_years(Bench *bench) {
    const AdventureRules *rules = &bench->game->content->adventure;
    for (int years = 1; years <= 10; years *= 10) {
        Hero hero = hero_of_pair(rules, 0, 0);
        double start = microseconds();
        adventure_advance(rules, &hero, (int64_t)years * 365 * TICKS_PER_DAY, NULL);
        record_as(bench, "hero-catch-up", years == 1 ? "year" : "decade", "s",
                  (microseconds() - start) / 1e6);
    }
}
TRIAL("hero-catch-up", time_catch_up_years)
