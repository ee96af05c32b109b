#include "content/adventure_data.h"
#include "content/hero_json.h"
#include "core/adventure/adventure.h"
#include "game/roster.h"
#include "support/fixture.h"
#include "workshop/audit_heroes.h"

static const int64_t MINUTE = TICKS_PER_MINUTE;
static const int64_t DAY = TICKS_PER_DAY;

static const AdventureRules *world(void) { return &game()->content->adventure; }

static Hero hero_of(const char *race, const char *class) {
    const int origin[] = {origin_find(world(), ORIGIN_RACE, race),
                          origin_find(world(), ORIGIN_CLASS, class)};
    assert_true(origin[0] >= 0 && origin[1] >= 0);
    return roster_roll(world(), origin, 7);
}

typedef struct {
    News news;
    int hp, max_hp, con;
} Heard;

static void hear(void *log, const Hero *hero, const Sheet *sheet, const News *news) {
    g_array_append_vals(log, &(Heard){*news, hero->hp, sheet->max_hp, hero->stats[STAT_CON]}, 1);
}

static GArray *two_days_of(const char *race, const char *class) {
    Hero hero = hero_of(race, class);
    GArray *log = g_array_new(TRUE, FALSE, sizeof(Heard));
    adventure_advance(world(), &hero, 2 * DAY, &(Listener){hear, log});
    return log;
}

#define for_each_heard(heard, log)                                                                 \
    for (const Heard *heard = (Heard *)(log)->data; (heard)->max_hp > 0; (heard)++)

// Half up, worked out another way than the game does.
static int rounded(int value, int percent) {
    return value * percent / 100 + (value * percent % 100 >= 50);
}

TEST(a_bonus_rounds_half_up_at_its_edges) {
    const int cases[][3] = {{9, 5, 9},   {10, 5, 11}, {30, 5, 32}, {16, 3, 16},
                            {17, 3, 18}, {50, 3, 52}, {1, 50, 2},  {3, 50, 5},
                            {0, 50, 0},  {4, 10, 4},  {5, 10, 6},  {2000000000, 5, 2100000000}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_int_equal(
            passive_boost(&(Passives){{(uint8_t)cases[i][1]}}, PASSIVE_HP, cases[i][0]),
            cases[i][2]);
}

TEST(experience_is_the_reward_times_the_multiplier) {
    const char *races[] = {"byte_human", "callback_seraph", "coredump_undead"};
    const int percents[] = {105, 103, 100};
    for (int i = 0; i < 3; i++) {
        g_autoptr(GArray) log = two_days_of(races[i], "debugger_paladin");
        int seen = 0;
        for_each_heard(heard, log)
            if (heard->news.kind == NEWS_EXPERIENCE && ++seen)
                assert_int_equal(heard->news.amount, rounded(heard->news.base, percents[i]));
        assert_true(seen > 1000);
    }
}

TEST(only_a_fights_first_attack_is_a_first_strike_even_if_it_misses) {
    g_autoptr(GArray) log = two_days_of("byte_human", "pointer_assassin");
    bool first = false;
    int missed_openings = 0;
    for_each_heard(heard, log) {
        first |= heard->news.kind == NEWS_FIGHT;
        if (heard->news.kind != NEWS_ATTACK)
            continue;
        assert_int_equal(heard->news.amount, rounded(heard->news.base, first ? 150 : 100));
        missed_openings += first && heard->news.amount == 0;
        first = false;
    }
    assert_true(missed_openings > 10);
}

TEST(a_multi_attack_comes_three_times_in_ten_and_never_chains) {
    g_autoptr(GArray) log = two_days_of("byte_human", "refactor_monk");
    int counts[2] = {0};
    for_each_heard(heard, log) {
        if (heard->news.kind != NEWS_ATTACK)
            continue;
        counts[heard->news.extra]++;
        assert_false(heard->news.extra && heard[-1].news.extra);
    }
    assert_in_range(1000 * counts[true] / counts[false], 290, 310);
}

static void expect_capped(const Heard *heard, int *capped) {
    assert_int_equal(heard->news.healed, MIN(heard->news.amount, heard->max_hp - heard[-1].hp));
    assert_int_equal(heard->hp, heard[-1].hp + heard->news.healed);
    *capped += heard->news.healed < heard->news.amount;
}

TEST(a_victory_heals_half_plus_con_plus_the_passive_up_to_the_cap) {
    g_autoptr(GArray) log = two_days_of("byte_human", "garbage_collector");
    int capped = 0;
    for_each_heard(heard, log) {
        if (heard->news.kind != NEWS_VICTORY_HEAL)
            continue;
        assert_int_equal(heard->news.amount,
                         rounded(heard->max_hp, 50) + heard->con / 2 + rounded(heard->max_hp, 5));
        expect_capped(heard, &capped);
    }
    assert_true(capped > 100);
}

TEST(potions_and_healing_skills_take_the_healing_bonus) {
    g_autoptr(GArray) log = two_days_of("byte_human", "debugger_paladin");
    int seen[NEWS_COUNT] = {0};
    for_each_heard(heard, log) {
        const News *news = &heard->news;
        if (news->kind != NEWS_POTION && news->kind != NEWS_HEAL_SKILL)
            continue;
        if (news->kind == NEWS_HEAL_SKILL)
            assert_int_equal(news->base,
                             news->talent->flat + rounded(heard->max_hp, news->talent->percent));
        assert_int_equal(news->amount, rounded(news->base, 110));
        expect_capped(heard, &seen[NEWS_FIGHT]);
        seen[news->kind]++;
    }
    assert_true(seen[NEWS_POTION] > 10 && seen[NEWS_HEAL_SKILL] > 10);
}

TEST(death_costs_every_race_one_piece_of_gear) {
    for (int race = 0; race < world()->origins[ORIGIN_RACE].count; race++) {
        Hero hero = roster_roll(world(), (const int[]){race, 0}, 1);
        hero.doing = DOING_FIGHT;
        hero.fight = (Fight){.level = TOP_LEVEL, .hp = 1 << 20, .hero_ready_in = 1 << 10};
        while (hero.deaths == 0)
            adventure_advance(world(), &hero, 1, NULL);
        int empty = 0;
        for (int slot = 0; slot < GEAR_SLOTS; slot++)
            empty += hero.gear[slot] == 0;
        assert_int_equal(empty, 1);
    }
}

static void assert_same_hero(const Hero *first, const Hero *second) {
    g_autoptr(json_t) a = hero_to_json(world(), &(SavedHero){"x", .hero = *first});
    g_autoptr(json_t) b = hero_to_json(world(), &(SavedHero){"x", .hero = *second});
    assert_true(json_equal(a, b));
}

TEST(any_split_of_time_gives_the_same_hero_saved_or_not) {
    Rng rng = {0};
    Hero whole = hero_of("coredump_undead", "refactor_monk");
    SavedHero parts = {"x", .hero = whole};
    for (int i = 0; i < 2000; i++) {
        adventure_advance(world(), &parts.hero, rng_below(&rng, 1 << rng_below(&rng, 16)), NULL);
        g_autoptr(json_t) json = hero_to_json(world(), &parts);
        assert_true(hero_from_json(world(), "hero", json, &parts, NULL));
    }
    adventure_advance(world(), &whole, parts.hero.ticks, NULL);
    assert_same_hero(&whole, &parts.hero);
}

TEST(every_race_and_class_levels_in_3_minutes_and_reaches_100_in_2_to_4_weeks) {
    int64_t deaths = 0;
    for (int race = 0; race < world()->origins[ORIGIN_RACE].count; race++) {
        Hero hero = roster_roll(
            world(), (const int[]){race, race % world()->origins[ORIGIN_CLASS].count}, 1);
        adventure_advance(world(), &hero, 3 * MINUTE, NULL);
        assert_in_range(hero.level, 2, 9);
        adventure_advance(world(), &hero, 14 * DAY, NULL);
        assert_in_range(hero.level, 50, 99);
        adventure_advance(world(), &hero, 14 * DAY, NULL);
        assert_true(hero.level == 100 && hero.experience == 0);
        deaths += hero.deaths;
    }
    assert_true(deaths > 20);
}

TEST(counters_of_a_hundred_years_keep_counting) {
    SavedHero old = {"x", .hero = hero_of("byte_human", "null_checker")};
    old.hero.ticks = 36525 * DAY;
    old.hero.gold = old.hero.kills = (int64_t)1 << 40;
    g_autoptr(json_t) json = hero_to_json(world(), &old);
    assert_true(hero_from_json(world(), "hero", json, &old, NULL));
    adventure_advance(world(), &old.hero, DAY, NULL);
    assert_true(old.hero.kills > (int64_t)1 << 40 && old.hero.ticks == 36526 * DAY);
}

TEST(the_world_has_its_content_and_no_two_origins_are_alike) {
    assert_true(world()->monster_count >= 240 && world()->talent_count >= 48);
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++) {
        const Origins *origins = &world()->origins[kind];
        assert_true(origins->count >= (kind == ORIGIN_RACE ? 21 : 18));
        for (int i = 0; i < origins->count; i++) {
            assert_memory_not_equal(&origins->all[i].passives, &(Passives){0}, sizeof(Passives));
            for (int j = 0; j < i; j++)
                assert_memory_not_equal(&origins->all[i].passives, &origins->all[j].passives,
                                        sizeof(Passives));
        }
    }
}

static int failures(const json_t *findings) {
    int count = 0;
    for (size_t i = 0; i < json_array_size(findings); i++)
        count += !json_is_true(json_object_get(json_array_get(findings, i), "ok"));
    return count;
}

static void assert_each_kind_is_found(const json_t *findings, const Names *kinds) {
    g_autofree char *text = json_to_text(findings);
    for (int kind = 0; kind < kinds->count; kind++) {
        g_autofree char *entry = g_strdup_printf("\"kind\":\"%s\"", kinds->all[kind]);
        assert_non_null(strstr(text, entry));
    }
}

TEST(the_audit_finds_every_effect_alive) {
    g_autoptr(json_t) passives = audit_passives(game());
    g_autoptr(json_t) stats = audit_stats(game());
    g_autoptr(json_t) perks = audit_perks(game());
    g_autoptr(json_t) orders = audit_orders(game());
    assert_int_equal(failures(passives) + failures(stats) + failures(perks) + failures(orders), 0);
    assert_each_kind_is_found(passives, &PASSIVE_NAMES);
    assert_each_kind_is_found(perks, &PERK_NAMES);
}

TEST(the_audit_fails_a_passive_or_a_perk_that_does_nothing) {
    g_autofree Content *content = g_memdup2(game()->content, sizeof(Content));
    AdventureRules *broken = &content->adventure;
    broken->origins[ORIGIN_RACE].count = broken->origins[ORIGIN_CLASS].count = 1;
    broken->relic_count = broken->fork_count = broken->realm_count = 1;
    broken->origins[ORIGIN_RACE].all[0].passives = (Passives){{[PASSIVE_HEALING] = 10}};
    broken->relics[0].perks = (Perks){{[PERK_BREW] = 50}};
    broken->heal_below = broken->potion_below = 0;
    g_autoptr(json_t) passives = audit_passives(&(Game){.content = content});
    g_autoptr(json_t) perks = audit_perks(&(Game){.content = content});
    assert_int_equal(failures(passives), 1);
    assert_int_equal(failures(perks), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_bonus_rounds_half_up_at_its_edges),
        RUN(experience_is_the_reward_times_the_multiplier),
        RUN(only_a_fights_first_attack_is_a_first_strike_even_if_it_misses),
        RUN(a_multi_attack_comes_three_times_in_ten_and_never_chains),
        RUN(a_victory_heals_half_plus_con_plus_the_passive_up_to_the_cap),
        RUN(potions_and_healing_skills_take_the_healing_bonus),
        RUN(death_costs_every_race_one_piece_of_gear),
        RUN(any_split_of_time_gives_the_same_hero_saved_or_not),
        RUN(every_race_and_class_levels_in_3_minutes_and_reaches_100_in_2_to_4_weeks),
        RUN(counters_of_a_hundred_years_keep_counting),
        RUN(the_world_has_its_content_and_no_two_origins_are_alike),
        RUN(the_audit_finds_every_effect_alive),
        RUN(the_audit_fails_a_passive_or_a_perk_that_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
