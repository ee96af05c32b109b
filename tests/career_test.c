// What a hero finds, buys and is told to do.
#include "content/adventure_data.h"
#include "core/adventure/relic.h"
#include "core/adventure/tale.h"
#include "game/roster.h"
#include "support/fixture.h"

static const int64_t HOUR = (int64_t)60 * TICKS_PER_MINUTE;
static const int64_t DAY = TICKS_PER_DAY;

static const AdventureRules *world(void) { return &game()->content->adventure; }

static Hero hero_after(int64_t ticks, uint64_t seed) {
    Hero hero = roster_roll(world(), (const int[ORIGIN_KINDS]){0}, seed);
    adventure_advance(world(), &hero, ticks, NULL);
    return hero;
}

typedef struct {
    int count[NEWS_COUNT];
    int64_t amount[NEWS_COUNT];
} Tally;

static void count_news(void *context, const Hero *hero, const Sheet *sheet, const News *news) {
    Tally *tally = context;
    (void)hero;
    (void)sheet;
    tally->count[news->kind]++;
    tally->amount[news->kind] += news->amount;
}

static Tally live(const AdventureRules *in_force, Hero *hero, int64_t ticks) {
    Tally tally = {0};
    adventure_advance(in_force, hero, ticks, &(Listener){count_news, &tally});
    return tally;
}

static bool decide(Hero *hero, const char *what, const char *which) {
    HeroDecision decision;
    return decision_find(world(), what, which, &decision) &&
           adventure_decide(world(), hero, decision);
}

TEST(names_are_taken_as_people_write_them) {
    static const char *const TAKEN[][2] = {
        {"\u00A0Ada\u3000", "Ada"},      {"홍\u3000길동", "홍 길동"}, {"\u1112\u1161\u11AB", "한"},
        {"\uFEFFAda\u200B", "Ada"},      {"Ada\u3164", "Ada"},        {"\u202EAda\u202C", "Ada"},
        {"O'Brien-Zoë", "O'Brien-Zoë"},  {"👩\u200D💻", "👩\u200D💻"},    {"❤\uFE0F", "❤\uFE0F"},
        {"علی\u200Cرضا", "علی\u200Cرضا"}};
    static const char *const REFUSED[] = {"",
                                          " ",
                                          "\u3164",
                                          "\uFFA0\u2800",
                                          "\u115F\u1160",
                                          "\u200D",
                                          "\uFE0F",
                                          "\u0301",
                                          "\x1b[2J",
                                          "\xff",
                                          "abcdefghijklmnopqrstuvwxy"};
    char name[NAME_SIZE];
    for (size_t i = 0; i < G_N_ELEMENTS(TAKEN); i++) {
        assert_true(hero_name_take(TAKEN[i][0], name));
        assert_string_equal(name, TAKEN[i][1]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSED); i++)
        assert_false(hero_name_take(REFUSED[i], name));
    assert_true(
        hero_name_clean("\u3164", name)); // version 1 let this one in, and it must still open
}

TEST(relics_take_weeks_to_find_and_trophies_never_turn_up) {
    assert_true(world()->relic_count >= 60);
    Hero hero = hero_after(DAY, 1);
    assert_in_range(hero.relic_count, 2, 14);
    assert_memory_equal(hero.worn, hero.relics, sizeof hero.worn);
    adventure_advance(world(), &hero, 13 * DAY, NULL);
    assert_in_range(hero.relic_count, 18, 45);
    adventure_advance(world(), &hero, 120 * DAY, NULL);
    for (int i = 0; i < world()->relic_count; i++)
        assert_int_equal(hero.journal.relics[i], !world()->relics[i].is_trophy);
    assert_int_equal(hero.relic_count, world()->relic_count - world()->region_count);
}

TEST(only_an_owned_relic_can_be_worn_and_a_fourth_replaces_the_first) {
    Hero hero = hero_after(3 * DAY, 2);
    const int *found = hero.relics;
    assert_false(decide(&hero, "relic", world()->relics[region_trophy(world(), 0)].id));
    assert_true(decide(&hero, "relic", world()->relics[found[3]].id));
    assert_memory_equal(hero.worn, found + 1, sizeof hero.worn);
    assert_true(decide(&hero, "relic", world()->relics[found[2]].id));
    assert_true(hero.worn_count == 2 && hero.worn[0] == found[1] && hero.worn[1] == found[3]);
}

TEST(a_region_has_mostly_its_own_monsters_and_relics) {
    int region = region_find(world(), "legacy_quarry");
    int local = 0;
    int tanks = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Hero hero = hero_after(0, seed);
        hero.orders[ORDER_REGION] = region;
        adventure_advance(world(), &hero, 8 * HOUR, NULL);
        local += world()->relics[hero.relics[0]].region == region;
        tanks += world()->monsters[hero.fight.monster].build == BUILD_TANK;
    }
    assert_true(local > 22 && tanks > 22); // a sixth would be 10
}

TEST(three_forks_a_day_are_answered_whether_or_not_the_player_does) {
    Hero alone = hero_after(0, 3);
    Hero guided = alone;
    Tally tally = live(world(), &alone, 2 * DAY);
    assert_true(tally.count[NEWS_FORK] == 6 && tally.count[NEWS_OUTCOME] == 6);
    int answered = 0;
    for (int hour = 0; hour < 48; hour++) {
        adventure_advance(world(), &guided, HOUR, NULL);
        answered += decide(&guided, world()->forks[guided.tale.fork].id, "2");
    }
    assert_int_equal(answered, 6);
}

TEST(an_answer_matters_an_hour_later) {
    Hero hero = hero_after(HOUR, 3);
    hero.tale.fork = fork_find(world(), "baby_bug");
    assert_true(decide(&hero, "baby_bug", "1"));
    adventure_advance(world(), &hero, HOUR - 1, NULL);
    hero.worn_count = 0;
    assert_int_equal(hero_sheet(world(), &hero).luck, 100);
    adventure_advance(world(), &hero, HOUR / 4, NULL);
    hero.worn_count = 0;
    assert_int_equal(hero_sheet(world(), &hero).luck, 142);
}

TEST(a_hero_left_alone_answers_by_its_better_stat) {
    Hero hero = hero_after(0, 3);
    hero.tale.fork = fork_find(world(), "flaky_test");
    hero.stats[STAT_INT] = 50;
    assert_int_equal(tale_instinct(world(), &hero), 0);
    hero.stats[STAT_DEX] = 60;
    assert_int_equal(tale_instinct(world(), &hero), 1);
}

TEST(the_answers_choose_the_ending) {
    Hero young = hero_after(0, 4);
    young.tale.leanings[LEANING_SLY] = young.tale.leanings[LEANING_KIND] = 100;
    assert_int_equal(tale_leaning(&young), LEANING_NONE);
    young.tale.leanings[LEANING_SLY] = 200;
    adventure_advance(world(), &young, 30 * DAY, NULL);
    assert_true(young.ending == LEANING_SLY && young.journal.endings[LEANING_SLY]);
}

TEST(gold_buys_something_in_youth_and_in_old_age) {
    static const NewsKind BUYS[SPENDING_COUNT] = {
        [SPEND_GEAR] = NEWS_BOUGHT, [SPEND_TRAINING] = NEWS_LESSON, [SPEND_CURIOS] = NEWS_LESSON};
    for (Spending spending = 0; spending < SPENDING_COUNT; spending++) {
        Hero hero = hero_after(0, 5);
        hero.orders[ORDER_SPENDING] = (int)spending;
        Tally youth = live(world(), &hero, DAY);
        assert_true(youth.amount[spending == SPEND_CURIOS ? NEWS_RELIC : BUYS[spending]] > 0);
        adventure_advance(world(), &hero, 60 * DAY, NULL);
        Tally age = live(world(), &hero, 14 * DAY);
        assert_true(age.count[BUYS[spending]] >= 4 && hero.gold < age.amount[NEWS_SOLD] / 3);
    }
}

TEST(boldness_pays_some_and_kills_and_defence_and_healing_save_lives) {
    g_autofree AdventureRules *bare = g_memdup2(world(), sizeof *bare);
    int class = origin_find(world(), ORIGIN_CLASS, "exception_handler");
    bare->origins[ORIGIN_CLASS].all[class].passives = (Passives){0};
    int64_t deaths[BOLDNESS_COUNT] = {0};
    int bold_did_best = 0;
    int64_t bare_deaths = 0;
    for (int race = 0; race < world()->origins[ORIGIN_RACE].count; race++) {
        Hero hero = roster_roll(world(), (const int[]){race, class}, (uint64_t)race);
        int64_t pay[BOLDNESS_COUNT];
        for (int boldness = 0; boldness < BOLDNESS_COUNT; boldness++) {
            hero.orders[ORDER_BOLDNESS] = boldness;
            Hero copy = hero;
            pay[boldness] = live(world(), &copy, 2 * DAY).amount[NEWS_EXPERIENCE];
            deaths[boldness] += copy.deaths;
        }
        bold_did_best += pay[BOLD_BOLD] > MAX(pay[BOLD_STEADY], pay[BOLD_CAREFUL]);
        bare_deaths += live(bare, &hero, 2 * DAY).count[NEWS_DEATH];
    }
    assert_in_range(bold_did_best, 5, 16); // of 21
    assert_true(deaths[BOLD_CAREFUL] < deaths[BOLD_STEADY] &&
                5 * deaths[BOLD_STEADY] < deaths[BOLD_BOLD]);
    assert_true(deaths[BOLD_BOLD] < bare_deaths * 85 / 100);
}

TEST(a_won_duel_pays_more_than_an_hour_of_idling_at_any_level) {
    static const int HOURS[] = {0, 1, 24, 240, 1000};
    for (size_t i = 0; i < G_N_ELEMENTS(HOURS); i++) {
        Hero winner = hero_after(HOURS[i] * HOUR, i);
        Hero idler = winner;
        Tally hour = live(world(), &idler, HOUR);
        Prize prize = adventure_award_duel(world(), &winner, NO_INDEX);
        assert_true(prize.experience >= hour.amount[NEWS_EXPERIENCE] &&
                    winner.level >= idler.level);
        assert_true(prize.gold > hour.amount[NEWS_SOLD] + hour.amount[NEWS_QUEST]);
    }
}

TEST(an_heir_wears_its_heirloom_for_good_in_a_harder_world) {
    Hero forebear = hero_after(DAY, 6);
    Hero heir = hero_after(0, 7);
    adventure_inherit(world(), &heir, &forebear, relic_find(world(), "senior_duck"));
    Sheet sheet = hero_sheet(world(), &heir);
    assert_true(sheet.danger == 106 && sheet.perks.percent[PERK_STUDY] == 6 &&
                sheet.perks.percent[PERK_HASTE] == 15);
    assert_false(decide(&heir, "relic", "senior_duck"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(names_are_taken_as_people_write_them),
        RUN(relics_take_weeks_to_find_and_trophies_never_turn_up),
        RUN(only_an_owned_relic_can_be_worn_and_a_fourth_replaces_the_first),
        RUN(a_region_has_mostly_its_own_monsters_and_relics),
        RUN(three_forks_a_day_are_answered_whether_or_not_the_player_does),
        RUN(an_answer_matters_an_hour_later),
        RUN(a_hero_left_alone_answers_by_its_better_stat),
        RUN(the_answers_choose_the_ending),
        RUN(gold_buys_something_in_youth_and_in_old_age),
        RUN(boldness_pays_some_and_kills_and_defence_and_healing_save_lives),
        RUN(a_won_duel_pays_more_than_an_hour_of_idling_at_any_level),
        RUN(an_heir_wears_its_heirloom_for_good_in_a_harder_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
