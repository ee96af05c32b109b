#include "ai/arena.h"
#include "content/brain_data.h"
#include "support/fixture.h"

static Bot bot(const char *name) {
    Bot found;
    assert_true(bot_find(brain(), name, &found));
    return found;
}

static BotMix mix_of(const char *name, Mode mode, const char *setup) {
    Scenario made = scenario(mode, setup);
    View view = view_of(&made.duel, SIDE_A);
    Mind mind;
    BotMix mix;
    mind_start(&mind);
    bot_mix(bot(name), &mind, brain(), &view, &mix);
    return mix;
}

static float share_of_main(const BotMix *mix, Mode mode, Main main) {
    float share = 0;
    for (int i = 0; i < mix->count; i++)
        if (duel_main_of(rules(), mode, mix->actions[i].move) == main)
            share += mix->chances[i];
    return share;
}

// Weights in the order all_in, trade, poke, dodge, farm, defend.
static void expect_weights(const char *name, const char *setup, const char *situation,
                           const char *weights) {
    View view = {scenario(MODE_INTENT, setup).duel, SIDE_A};
    BotMix mix = mix_of(name, MODE_INTENT, setup);
    g_autoptr(GString) got = g_string_new(NULL);
    for (Main main = 0; main < MAIN_COUNT; main++)
        g_string_append_printf(got, " %.0f", 100 * share_of_main(&mix, MODE_INTENT, main));
    assert_string_equal(
        SITUATION_NAMES.all[style_situation(brain(), bot_style(brain(), bot(name)), &view)],
        situation);
    assert_string_equal(got->str + 1, weights);
}

TEST(aggressive_goes_by_hp) {
    expect_weights("aggressive", "'b':{'hp':50}", "kill_range", "70 20 10 0 0 0");
    expect_weights("aggressive", "'b':{'hp':774}", "hp_advantage", "45 35 15 0 5 0");
    expect_weights("aggressive", "'b':{'hp':775}", "hp_even", "10 40 30 0 20 0");
    expect_weights("aggressive", "'a':{'hp':774}", "hp_disadvantage", "0 30 25 5 15 25");
}

TEST(calculated_goes_by_energy_and_cooldowns) {
    expect_weights("calculated", "'a':{'energy':49}", "energy_low", "0 0 0 20 50 30");
    expect_weights("calculated", "'a':{'cooldowns':{'Q':1}}", "skills_on_cd", "0 0 5 20 45 30");
    expect_weights("calculated", "'a':{'level':4}", "level_advantage", "35 35 20 0 10 0");
    expect_weights("calculated", "", "skills_ready", "20 40 30 0 10 0");
}

TEST(reactive_goes_by_the_players_last_main) {
    expect_weights("reactive", "'b':{'last_action':{'main':'poke'}}", "player_aggressive",
                   "0 25 15 30 0 30");
    expect_weights("reactive", "'b':{'last_action':{'main':'farm'}}", "player_farming",
                   "10 30 40 0 20 0");
    expect_weights("reactive", "'b':{'last_action':{'main':'defend'}}", "player_passive",
                   "10 30 35 0 25 0");
    expect_weights("reactive", "", "default", "0 15 30 0 35 20");
}

TEST(weights_are_renormalised_over_the_legal_mains) {
    expect_weights("aggressive", "'a':{'cooldowns':{'Q':1}}", "hp_even", "0 44 33 0 22 0");
}

TEST(a_style_keeps_its_weights_at_every_level) {
    expect_weights("aggressive:1", "", "hp_even", "10 40 30 0 20 0");
    expect_weights("aggressive:10", "", "hp_even", "10 40 30 0 20 0");
}

TEST(the_other_styles_have_their_tells) {
    const char *attacked = "'a':{'last_action':{'main':'poke'}}";
    expect_weights("berserker", "", "default", "0 10 25 0 35 30");
    expect_weights("berserker", "'a':{'hp':400}", "hurt", "55 35 10 0 0 0");
    expect_weights("metronome", attacked, "after_attack", "0 10 0 0 75 15");
    expect_weights("metronome", "'a':{'last_action':{'main':'farm'}}", "after_farm",
                   "0 0 15 40 0 45");
    expect_weights("vulture", "'b':{'cooldowns':{'Q':1}}", "player_skills_on_cd", "45 40 15 0 0 0");
    BotMix mix = mix_of("bluffer", MODE_INTENT, attacked);
    float baits = 0;
    for (int i = 0; i < mix.count; i++)
        baits += intent_sub(mix.actions[i].move) == SUB_BAIT ? mix.chances[i] : 0;
    assert_true(baits > 0.5F);
}

static bool reads_as_style(const char *text, Style *style) {
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    g_autoptr(json_t) json = json_loads(quoted, 0, NULL);
    Node root = document_open("style", json);
    style_read(root, style);
    return document_close(root, NULL);
}

TEST(no_situation_is_hidden_behind_a_last_resort) {
    Style style = {0};
    View view = {scenario(MODE_INTENT, "'a':{'energy':0}").duel, SIDE_A};
    assert_true(
        reads_as_style("{'tendencies':{'hp_even':{'poke':1},'energy_low':{'farm':1}}}", &style));
    assert_int_equal(style_situation(brain(), &style, &view), WHEN_ENERGY_LOW);
    assert_false(
        reads_as_style("{'tendencies':{'hp_even':{'poke':1},'default':{'farm':1}}}", &style));
}

TEST(a_bot_has_one_shortest_name) {
    const char *names[][2] = {{"level1", "easy"},         {"LEVEL4", "normal"},
                              {"level7", "level7"},       {"level10", "master"},
                              {"reactive:4", "reactive"}, {"Aggressive:hard", "aggressive:8"},
                              {"random", "random"}};
    const char *wrong[] = {"", "level0", "level11", "hard:3", "mimic:0", "mimic:", "nobody", ":4"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        BotName name = bot_name(bot(names[i][0]));
        assert_string_equal(name.text, names[i][1]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        assert_false(bot_find(brain(), wrong[i], &(Bot){0}));
}

TEST(the_double_oracle_finds_the_value_of_the_whole_matrix) {
    Rng rng = {3};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        for (Duel duel = duel_new(rules(), mode, NULL); !duel_is_over(&duel) && duel.turn < 15;) {
            View view = view_of(&duel, SIDE_A);
            Analysis analysis;
            analysis_of_view(&analysis, brain(), &view);
            for (int i = 0; i < analysis.matrix.rows; i++)
                for (int j = 0; j < analysis.matrix.columns; j++)
                    analysis_cell(&analysis, i, j);
            assert_float_equal(analysis.equilibrium.value, matrix_solve(&analysis.matrix).value,
                               0.01F);
            Action actions[SIDE_COUNT];
            for_each_side(side)
                actions[side] = any_action(&duel, side, &rng);
            duel_advance(rules(), &duel, actions, NULL);
        }
    }
}

static double score_of(Pairing pairing, uint64_t games) {
    Tally tally = {0};
    for (uint64_t seed = 0; seed < games; seed++)
        arena_play(brain(), &pairing, seed, &tally);
    return tally_score(&tally, SIDE_A);
}

TEST(each_named_level_beats_the_one_below) {
    const char *names[] = {"random", "easy", "normal", "hard"};
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        for (size_t i = 1; i < G_N_ELEMENTS(names); i++)
            assert_true(score_of((Pairing){mode, {bot(names[i]), bot(names[i - 1])}}, 16) > 0.6);
}

static float share_backing_off(const BotMix *mix) {
    return share_of_main(mix, MODE_INTENT, MAIN_DODGE) +
           share_of_main(mix, MODE_INTENT, MAIN_DEFEND);
}

TEST(normal_backs_off_in_danger) {
    BotMix safe = mix_of("normal", MODE_INTENT, "'b':{'cooldowns':{'W':2,'E':2}}");
    BotMix low =
        mix_of("normal", MODE_INTENT, "'a':{'hp':100,'cs':20},'b':{'cooldowns':{'W':2,'E':2}}");
    assert_true(share_backing_off(&low) > 0.6F && share_backing_off(&safe) < 0.4F);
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

static void expect_loses(Mode mode, const Move *moves, const char *opponent, uint64_t games) {
    Guest guest = {by_priority, (void *)moves};
    assert_true(score_of((Pairing){mode, .bots[SIDE_B] = bot(opponent), {&guest}}, games) <= 0.35);
}

static bool hide(void *unused, const View *view, const Turn *last, Action *chosen) {
    Move way = view_self(view)->cell == BUSH_CELL  ? ACT_WAIT
               : view_self(view)->cell < BUSH_CELL ? ACT_MV_FWD
                                                   : ACT_MV_BACK;
    (void)unused;
    return by_priority((Move[]){ACT_MV_BUSH, way}, view, last, chosen);
}

#define INTENT(main, sub) intent_move(MAIN_##main, SUB_##sub)

TEST(only_dodging_or_only_hiding_loses_to_easy) {
    expect_loses(MODE_INTENT, (const Move[]){INTENT(DODGE, NONE)}, "easy", 8);
    expect_loses(MODE_TACTICS, (const Move[]){MOVE_DODGE_LEFT}, "easy", 8);
    assert_true(
        score_of((Pairing){MODE_TACTICS, .bots[SIDE_B] = bot("easy"), {&(Guest){hide}}}, 8) < 0.2);
}

TEST(mashing_loses_to_the_personalities_on_average) {
    const Move lists[MODE_COUNT][6] = {
        {INTENT(ALL_IN, NONE), INTENT(TRADE, NONE), INTENT(POKE, NONE)},
        {MOVE_Q1_STAY, ACT_Q2, ACT_E1, ACT_AA_CHAMP, ACT_CS, ACT_WAIT}};
    const char *personalities[] = {"aggressive", "calculated", "reactive"};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Guest guest = {by_priority, (void *)lists[mode]};
        double total = 0;
        for (int i = 0; i < 3; i++)
            total += score_of((Pairing){mode, .bots[SIDE_B] = bot(personalities[i]), {&guest}}, 16);
        assert_true(total / 3 <= 0.45);
    }
}

TEST(mashing_loses_to_normal) {
    expect_loses(MODE_INTENT, (const Move[]){INTENT(FARM, NONE)}, "normal", 10);
    expect_loses(MODE_INTENT, (const Move[]){INTENT(FARM, FARM_SIDE), INTENT(FARM, NONE)}, "normal",
                 10);
    expect_loses(MODE_INTENT,
                 (const Move[]){INTENT(ALL_IN, NONE), INTENT(TRADE, NONE), INTENT(POKE, NONE)},
                 "normal", 20);
    expect_loses(MODE_TACTICS, (const Move[]){ACT_CS, ACT_WAIT}, "normal", 10);
    expect_loses(MODE_TACTICS, (const Move[]){ACT_Q2, MOVE_Q1_STAY, ACT_AA_CHAMP, ACT_CS, ACT_WAIT},
                 "normal", 20);
}

static const View *first_view(void) {
    static View view;
    view = (View){duel_new(rules(), MODE_INTENT, NULL), SIDE_A};
    return &view;
}

TEST(the_reader_learns_a_cycle_and_its_combos) {
    const Action cycle[] = {action(MODE_INTENT, "dodge"), action(MODE_INTENT, "trade E1 E2"),
                            action(MODE_INTENT, "poke")};
    Mind mind;
    Thought thought;
    mind_start(&mind);
    for (int turn = 0; turn < 13; turn++)
        mind_observe(&mind, brain(), first_view(), &cycle[turn % 3]);
    mind_think(&mind, brain(), first_view(), LEVEL_HARD, NULL, &thought);
    assert_true(thought.expected[analysis_column(&thought.analysis, &cycle[1])] > 0.8F);
}

TEST(a_mind_that_remembers_expects_the_last_matchs_opening) {
    Action opening = action(MODE_INTENT, "dodge bait");
    Mind mind;
    Thought thought;
    mind_start(&mind);
    mind_observe(&mind, brain(), first_view(), &opening);
    mind_next_match(&mind);
    mind_think(&mind, brain(), first_view(), LEVEL_HARD, NULL, &thought);
    assert_true(thought.forecast.mix.of[opening.move] > 0.5F);
}

// What the best answer to master's mix would win from it, once it is sure of a farmer.
static float risk_taken(float given_away) {
    Action farm = action(MODE_INTENT, "farm");
    Mind mind;
    Thought thought;
    mind_start(&mind);
    for (int turn = 0; turn < 8; turn++)
        mind_observe(&mind, brain(), first_view(), &farm);
    mind.given_away = given_away;
    mind_think(&mind, brain(), first_view(), LEVEL_MASTER, NULL, &thought);
    float value = thought.analysis.equilibrium.value;
    float risk = 0;
    mind_lean(&mind, &brain()->levels[MODE_INTENT][LEVEL_MASTER], &thought);
    for (int j = 0; j < thought.analysis.matrix.columns; j++)
        risk = MAX(risk, value - thought.analysis.column_worth[j]);
    return risk;
}

TEST(master_stakes_on_a_read_only_what_it_was_given) {
    assert_true(risk_taken(0) < 0.01F);
    assert_true(risk_taken(1) > 0.03F);
}

TEST(an_unseen_enemy_may_have_stayed_drunk_or_gone_home) {
    Scenario s = after(MODE_TACTICS, "'b':{'in_bush':true,'hp':300}", "WAIT", "WAIT");
    View view = view_of(&s.duel, SIDE_A);
    Belief belief;
    belief_spread(&belief, rules(), &view);
    assert_int_equal(belief.count, 3);
    assert_int_equal(belief.worlds[0].champion[SIDE_B].hp, 300);
    assert_true(belief.worlds[1].champion[SIDE_B].away > 0);
    assert_true(belief.worlds[2].champion[SIDE_B].hp > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(aggressive_goes_by_hp),
        RUN(calculated_goes_by_energy_and_cooldowns),
        RUN(reactive_goes_by_the_players_last_main),
        RUN(weights_are_renormalised_over_the_legal_mains),
        RUN(a_style_keeps_its_weights_at_every_level),
        RUN(the_other_styles_have_their_tells),
        RUN(no_situation_is_hidden_behind_a_last_resort),
        RUN(a_bot_has_one_shortest_name),
        RUN(the_double_oracle_finds_the_value_of_the_whole_matrix),
        RUN(each_named_level_beats_the_one_below),
        RUN(normal_backs_off_in_danger),
        RUN(only_dodging_or_only_hiding_loses_to_easy),
        RUN(mashing_loses_to_the_personalities_on_average),
        RUN(mashing_loses_to_normal),
        RUN(the_reader_learns_a_cycle_and_its_combos),
        RUN(a_mind_that_remembers_expects_the_last_matchs_opening),
        RUN(master_stakes_on_a_read_only_what_it_was_given),
        RUN(an_unseen_enemy_may_have_stayed_drunk_or_gone_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
