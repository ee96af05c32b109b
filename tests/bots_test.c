#include "ai/arena.h"
#include "ai/review.h"
#include "ai/style.h"
#include "support/fixture.h"

// Weights in the order all_in, trade, poke, dodge, farm, defend.
static void expect_weights(BotKind kind, const char *setup, const char *situation,
                           const char *weights) {
    View view = {scenario(MODE_INTENT, setup).duel, SIDE_A};
    Mix mix = style_mix(brain(), kind, &view);
    float mains[MAIN_COUNT] = {0};
    for (Move move = 0; move < INTENT_MOVES; move++)
        mains[intent_main(move)] += 100 * mix.of[move];
    g_autofree char *got = g_strdup_printf("%.0f %.0f %.0f %.0f %.0f %.0f", mains[0], mains[1],
                                           mains[2], mains[3], mains[4], mains[5]);
    assert_string_equal(SITUATION_NAMES.all[style_situation(brain(), kind, &view)], situation);
    assert_string_equal(got, weights);
}

TEST(aggressive_goes_by_hp) {
    expect_weights(BOT_AGGRESSIVE, "'b':{'hp':50}", "kill_range", "70 20 10 0 0 0");
    expect_weights(BOT_AGGRESSIVE, "'b':{'hp':774}", "hp_advantage", "45 35 15 0 5 0");
    expect_weights(BOT_AGGRESSIVE, "'b':{'hp':775}", "hp_even", "10 40 30 0 20 0");
    expect_weights(BOT_AGGRESSIVE, "'a':{'hp':774}", "hp_disadvantage", "0 30 25 5 15 25");
}

TEST(calculated_goes_by_energy_and_cooldowns) {
    expect_weights(BOT_CALCULATED, "'a':{'energy':49}", "energy_low", "0 0 0 20 50 30");
    expect_weights(BOT_CALCULATED, "'a':{'cooldowns':{'Q':1}}", "skills_on_cd", "0 0 5 20 45 30");
    expect_weights(BOT_CALCULATED, "'a':{'level':4}", "level_advantage", "35 35 20 0 10 0");
    expect_weights(BOT_CALCULATED, "", "skills_ready", "20 40 30 0 10 0");
}

TEST(reactive_goes_by_the_players_last_main) {
    expect_weights(BOT_REACTIVE, "'b':{'last_action':{'main':'poke'}}", "player_aggressive",
                   "0 25 15 30 0 30");
    expect_weights(BOT_REACTIVE, "'b':{'last_action':{'main':'farm'}}", "player_farming",
                   "10 30 40 0 20 0");
    expect_weights(BOT_REACTIVE, "'b':{'last_action':{'main':'defend'}}", "player_passive",
                   "10 30 35 0 25 0");
    expect_weights(BOT_REACTIVE, "", "default", "0 15 30 0 35 20");
}

TEST(weights_are_renormalised_over_the_legal_mains) {
    expect_weights(BOT_AGGRESSIVE, "'a':{'cooldowns':{'Q':1}}", "hp_even", "0 44 33 0 22 0");
}

static Tally tally_of(Pairing pairing, uint64_t games) {
    Tally tally = {0};
    for (uint64_t seed = 0; seed < games; seed++)
        arena_play(brain(), &pairing, seed, &tally);
    return tally;
}

static void expect_wins(BotKind winner, BotKind loser, uint64_t games, int percent) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        assert_in_range(tally_of((Pairing){mode, {winner, loser}}, games).wins[SIDE_A],
                        percent_of((int)games, percent), games);
}

TEST(each_difficulty_beats_the_one_below) {
    expect_wins(BOT_EASY, BOT_RANDOM, 400, 75);
    expect_wins(BOT_NORMAL, BOT_EASY, 400, 75);
    expect_wins(BOT_HARD, BOT_NORMAL, 20, 75);
}

TEST(the_styles_recall_shop_hide_and_kill) {
    for (BotKind kind = 0; (int)kind < STYLES; kind++) {
        Tally tally = tally_of((Pairing){MODE_TACTICS, {kind, kind}}, 100);
        assert_true(tally.matches_using[ACT_RECALL] > 0 && tally.matches_using[ACT_BUY] > 0);
        assert_true(tally.matches_using[ACT_MV_BUSH] > 0 && tally.endings[END_KILL] > 0);
    }
}

// How much more often a calculated trade zones than not, after the player's last main.
static float zoning_odds(const char *setup) {
    View view = {scenario(MODE_INTENT, setup).duel, SIDE_A};
    Mix mix = style_mix(brain(), BOT_CALCULATED, &view);
    return mix.of[intent_move(MAIN_TRADE, SUB_ZONE)] / mix.of[intent_move(MAIN_TRADE, SUB_NONE)];
}

TEST(a_style_zones_one_who_has_just_farmed) {
    assert_float_equal(zoning_odds("'b':{'last_action':{'main':'farm'}}") /
                           zoning_odds("'b':{'last_action':{'main':'poke'}}"),
                       (float)brain()->zone_after_farm, 0.01F);
}

TEST(no_style_lingers_under_a_defended_tower) {
    Scenario dive = scenario(MODE_TACTICS, "'wave_cell':4, 'a':{'cell':4}, 'b':{'cell':4}");
    View view = view_of(&dive.duel, SIDE_A);
    for (BotKind kind = 0; (int)kind < STYLES; kind++)
        assert_true(style_mix(brain(), kind, &view).of[ACT_MV_BACK] > 0.9F);
}

// Plays the first legal move of a list that ends in one that always is.
static bool by_priority(void *moves, const View *view, const Turn *last, Action *chosen) {
    const Move *move = moves;
    (void)last;
    while (!moves_have(duel_legal(rules(), &view->known, view->side), *move))
        move++;
    *chosen = action_of(*move);
    return true;
}

static void expect_loses(Mode mode, const Move *moves, BotKind opponent, uint64_t games) {
    Guest guest = {by_priority, (void *)moves};
    Tally tally = tally_of((Pairing){mode, {BOT_RANDOM, opponent}, {&guest}}, games);
    assert_in_range(tally.wins[SIDE_B], games * 8 / 10, games);
}

static bool hide(void *unused, const View *view, const Turn *last, Action *chosen) {
    Move way = view_self(view)->cell == BUSH_CELL  ? ACT_WAIT
               : view_self(view)->cell < BUSH_CELL ? ACT_MV_FWD
                                                   : ACT_MV_BACK;
    (void)unused;
    return by_priority((Move[]){ACT_MV_BUSH, way}, view, last, chosen);
}

TEST(only_dodging_or_only_hiding_loses_to_easy) {
    expect_loses(MODE_INTENT, (const Move[]){intent_move(MAIN_DODGE, SUB_NONE)}, BOT_EASY, 100);
    expect_loses(MODE_TACTICS, (const Move[]){MOVE_DODGE_LEFT}, BOT_EASY, 100);
    Tally hiding = tally_of((Pairing){MODE_TACTICS, {BOT_RANDOM, BOT_EASY}, {&(Guest){hide}}}, 100);
    assert_in_range(hiding.wins[SIDE_B], 80, 100);
}

TEST(hard_punishes_a_player_who_only_farms) {
    expect_loses(MODE_INTENT, (const Move[]){intent_move(MAIN_FARM, SUB_NONE)}, BOT_HARD, 10);
    expect_loses(MODE_TACTICS, (const Move[]){ACT_CS, ACT_WAIT}, BOT_HARD, 10);
}

TEST(hard_sees_through_a_pointless_sub_and_a_priority_list) {
    expect_loses(
        MODE_INTENT,
        (const Move[]){intent_move(MAIN_FARM, SUB_FARM_SIDE), intent_move(MAIN_FARM, SUB_NONE)},
        BOT_HARD, 20);
    expect_loses(
        MODE_INTENT,
        (const Move[]){intent_move(MAIN_ALL_IN, SUB_NONE), intent_move(MAIN_TRADE, SUB_NONE)},
        BOT_HARD, 40);
}

TEST(the_reader_learns_a_cycle) {
    const Move cycle[] = {intent_move(MAIN_DODGE, SUB_NONE), intent_move(MAIN_FARM, SUB_NONE),
                          intent_move(MAIN_POKE, SUB_NONE)};
    View view = {duel_new(rules(), MODE_INTENT, NULL), SIDE_A};
    Mind mind;
    Thought thought;
    mind_start(&mind);
    for (int turn = 0; turn < 13; turn++)
        mind_observe(&mind, brain(), &view, cycle[turn % 3]);
    mind_think(&mind, brain(), &view, NULL, &thought);
    assert_true(thought.forecast.mix.of[cycle[1]] > 0.8F);
}

static Verdict verdict_on(const char *setup, const char *words) {
    View view = {scenario(MODE_TACTICS, setup).duel, SIDE_A};
    Action played = action(MODE_TACTICS, words);
    Mind mind;
    mind_start(&mind);
    return review_choice(&mind, brain(), &view, &played);
}

TEST(review_blames_a_choice_only_when_a_better_one_existed) {
    const char *sure_kill = "'a':{'hp':60,'recasts':['Q2']},'b':{'hp':20,'potions':0,'cooldowns':{'"
                            "FLASH':9,'W':3,'Q':1}}";
    Verdict missed = verdict_on(sure_kill, "WAIT");
    assert_true(missed.grade >= GRADE_MISTAKE && missed.better.move == ACT_Q2);
    assert_int_equal(verdict_on(sure_kill, "Q2").grade, GRADE_GOOD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(aggressive_goes_by_hp),
        RUN(calculated_goes_by_energy_and_cooldowns),
        RUN(reactive_goes_by_the_players_last_main),
        RUN(weights_are_renormalised_over_the_legal_mains),
        RUN(each_difficulty_beats_the_one_below),
        RUN(a_style_zones_one_who_has_just_farmed),
        RUN(no_style_lingers_under_a_defended_tower),
        RUN(the_styles_recall_shop_hide_and_kill),
        RUN(only_dodging_or_only_hiding_loses_to_easy),
        RUN(hard_punishes_a_player_who_only_farms),
        RUN(hard_sees_through_a_pointless_sub_and_a_priority_list),
        RUN(the_reader_learns_a_cycle),
        RUN(review_blames_a_choice_only_when_a_better_one_existed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
