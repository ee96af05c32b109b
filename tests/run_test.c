// A run of the gauntlet, and what its senses tell.
#include "game/modes/senses.h"
#include "game/record.h"
#include "game/run.h"
#include "support/fixture.h"

static const Content *content(void) { return game()->content; }
static const Gauntlet *gauntlet(void) { return &content()->gauntlet; }

static Run started(Run run) {
    run.tier = MAX(run.tier, 1);
    run_start(content(), &run);
    return run;
}

// Takes the first road, and ends its duel so. Returns that road.
static const Road *fight(Run *run, Side winner, Ending ending, int hp) {
    Door doors[DOORS];
    Duel duel = {.winner = (uint8_t)winner, .ending = (uint8_t)ending};
    duel.champion[SIDE_A] = (Champion){.hp = (int16_t)(10 * hp), .max_hp = 1000};
    run_doors(content(), run, run->stage, doors);
    assert_true(run_enter(content(), run, 0));
    run_finish_duel(content(), run, &duel);
    return doors->road;
}

static void learn_all(Run *run) {
    while (run->picks > 0) {
        Lore offer = run_offer(content(), run);
        assert_int_equal(offer.count, OFFERED);
        assert_true(run_learn(content(), run, gauntlet()->techniques[offer.all[0]].id));
    }
}

TEST(a_win_mends_and_brings_picks_before_any_road) {
    Run run = started((Run){.seed = 1});
    const Road *road = fight(&run, SIDE_A, END_KILL, 40);
    assert_int_equal(run.hp, 40 + gauntlet()->tiers[0].mend);
    assert_int_equal(run.picks, road->picks);
    assert_false(run_enter(content(), &run, 0));
    assert_false(run_learn(content(), &run, "nothing"));
    assert_true(run_bandage(content(), &run));
    assert_int_equal(run.hp, 40 + gauntlet()->tiers[0].mend + gauntlet()->bandage);
}

TEST(a_loss_on_cs_wounds_and_a_death_or_resigning_ends_the_run) {
    const struct {
        Ending ending;
        int hp;
        Fate fate;
    } losses[] = {{END_CS, gauntlet()->wound + 1, FATE_OPEN},
                  {END_TIME, gauntlet()->wound, FATE_FALLEN},
                  {END_KILL, 0, FATE_FALLEN},
                  {END_FORFEIT, 100, FATE_FALLEN}};
    for (size_t i = 0; i < G_N_ELEMENTS(losses); i++) {
        Run run = started((Run){0});
        fight(&run, SIDE_B, losses[i].ending, losses[i].hp);
        assert_int_equal(run.fate, losses[i].fate);
        assert_false(run_bandage(content(), &run));
        assert_int_equal(run_enter(content(), &run, 0), run.fate == FATE_OPEN);
    }
}

TEST(eight_duels_have_seven_styles_and_then_a_master_who_must_be_beaten) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        Run run = started((Run){.seed = seed, .tier = 1 + (int)seed % 5, .champion = "shade"});
        g_autoptr(GHashTable) styles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (int steps = -1; run.fate == FATE_OPEN; learn_all(&run)) {
            Door doors[DOORS];
            int count = run_doors(content(), &run, run.stage, doors);
            assert_int_equal(count, run.stage < 7 ? DOORS : 1);
            assert_int_equal(*doors->bot.style != '\0', run.stage < 7);
            assert_true(g_hash_table_add(styles, g_strdup(doors->bot.style)));
            assert_true(run_steps(&run) > steps);
            steps = run_steps(&run);
            fight(&run, run.stage == 7 && seed % 2 ? SIDE_B : SIDE_A, END_CS, 100);
        }
        assert_int_equal(run.stage, 8);
        assert_int_equal(run.fate, seed % 2 ? FATE_FALLEN : FATE_CLEARED);
        assert_int_equal(run_lore(content(), &run).count, run.technique_count);
    }
}

TEST(finds_unlock_starting_techniques_but_not_for_a_daily_run) {
    int second = gauntlet()->starters[1].relics;
    assert_int_equal(started((Run){0}).picks, 0);
    assert_int_equal(started((Run){.relics = second, .day = "2027-01-04"}).picks, 0);
    for (int relics = second - 1; relics <= second; relics++) {
        Run run = started((Run){.relics = relics});
        assert_int_equal(run_offer(content(), &run).count, 1 + (relics == second));
    }
}

static Match *match_with(uint64_t seed, const char *technique) {
    Run run = started((Run){.seed = seed, .champion = "archer", .technique_count = 1});
    g_strlcpy(run.techniques[0], technique, ID_SIZE);
    run.stage = 4;
    assert_true(run_enter(content(), &run, 0));
    run.hp = 50;
    return run_match(game(), &run, NULL);
}

static void play_on(Match *match, Rng *rng) {
    Action own = action_of(draw_uniform(rng, duel_legal(match->rules, &match->now, SIDE_A)));
    Played played = match_resolve(match, (const Action[]){own, match_bot_choice(match, SIDE_B)});
    match_append(match, &played);
}

TEST(a_duel_carries_the_wounds_and_both_sides_techniques_into_its_replay) {
    g_autoptr(Match) match = match_with(2, "angler");
    Rng rng = {0};
    const Champion *start = match->start.champion;
    assert_int_equal(start[SIDE_A].hp, percent_of(start[SIDE_A].max_hp, 50));
    while (!duel_is_over(&match->now))
        play_on(match, &rng);
    g_autoptr(json_t) record = record_of(match);
    g_autoptr(json_t) copy = json_deep_copy(record);
    g_autoptr(Match) read = record_read(game(), "replay", copy, NULL);
    g_autoptr(json_t) again = record_of(read);
    assert_true(json_equal(record, again));
    assert_string_equal(champion_kit(read->rules, &read->now.champion[SIDE_A])->techniques[0].id,
                        "angler");
    assert_true(champion_kit(read->rules, &read->now.champion[SIDE_B])->technique_count > 0);
}

TEST(a_sense_tells_the_truth_when_it_is_due_and_does_not_sway_the_rival) {
    g_autoptr(Match) sensing = match_with(3, "foresight");
    g_autoptr(Match) blind = match_with(3, "");
    const Technique *foresight = &gauntlet()->techniques[technique_find(gauntlet(), "foresight")];
    Rng rngs[2] = {{0}};
    int told = 0;
    while (!duel_is_over(&sensing->now)) {
        Insight insights[MAX_TECHNIQUES];
        assert_int_equal(senses_of(blind, SIDE_A, insights), 0);
        int count = senses_of(sensing, SIDE_A, insights);
        assert_int_equal(count, (sensing->now.turn + 1) % foresight->trigger.every == 0);
        play_on(sensing, &rngs[0]);
        play_on(blind, &rngs[1]);
        Move played = blind->now.champion[SIDE_B].last_move;
        assert_int_equal(sensing->now.champion[SIDE_B].last_move, played);
        if (count > 0)
            assert_int_equal(insights->possible, intent_with_main(intent_main(played)));
        told += count;
    }
    assert_true(told > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_win_mends_and_brings_picks_before_any_road),
        RUN(a_loss_on_cs_wounds_and_a_death_or_resigning_ends_the_run),
        RUN(eight_duels_have_seven_styles_and_then_a_master_who_must_be_beaten),
        RUN(finds_unlock_starting_techniques_but_not_for_a_daily_run),
        RUN(a_duel_carries_the_wounds_and_both_sides_techniques_into_its_replay),
        RUN(a_sense_tells_the_truth_when_it_is_due_and_does_not_sway_the_rival),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
