#include "core/duel/damage.h"
#include "support/fixture.h"

static Scenario turn(const char *a, const char *b) { return after(MODE_INTENT, "", a, b); }

static void expect(const char *a, const char *b, const char *expected) {
    Turn played = turn(a, b).turn;
    g_autofree char *got = g_strdup_printf("%s %d/%d", OUTCOME_NAMES.all[played.outcome],
                                           played.of[SIDE_A].percent, played.of[SIDE_B].percent);
    if (!g_str_equal(got, expected))
        fail_msg("%s against %s is %s, not %s", a, b, got, expected);
}

TEST(all_36_cells_of_the_main_table) {
    // clang-format off
    const char *table[MAIN_COUNT][MAIN_COUNT] = {
        {"TRADE 100/100", "P_ADV 100/50",  "P_ADV 100/50",  "P_HIT 100/0", "PUNISH 120/0",  "SHIELD 50/0"},
        {"E_ADV 50/100",  "TRADE 100/100", "P_ADV 100/50",  "MISS 0/0",    "P_HIT 100/0",   "SHIELD 50/0"},
        {"E_ADV 50/100",  "E_ADV 50/100",  "TRADE 100/100", "MISS 0/0",    "P_HIT 100/0",   "MISS 0/0"},
        {"E_HIT 0/100",   "MISS 0/0",      "MISS 0/0",      "MISS 0/0",    "MISS 0/0",      "MISS 0/0"},
        {"PUNISH 0/120",  "E_HIT 0/100",   "E_HIT 0/100",   "MISS 0/0",    "FARM_BOTH 0/0", "MISS 0/0"},
        {"SHIELD 0/50",   "SHIELD 0/50",   "MISS 0/0",      "MISS 0/0",    "MISS 0/0",      "MISS 0/0"},
    };
    // clang-format on
    const char *mains[] = {"all_in", "trade", "poke", "dodge", "farm", "defend"};
    for (int a = 0; a < MAIN_COUNT; a++)
        for (int b = 0; b < MAIN_COUNT; b++)
            expect(mains[a], mains[b], table[a][b]);
}

TEST(a_bait_is_taken_by_an_all_in_or_a_trade) {
    expect("poke bait", "all_in", "BAIT_SUCCESS 120/50");
    expect("trade", "farm bait", "BAIT_SUCCESS 50/120");
    expect("defend bait", "trade bait", "BAIT_SUCCESS 120/50");
}

TEST(a_dodger_whose_bait_is_taken_has_the_advantage) {
    expect("dodge bait", "all_in", "P_ADV 100/50");
    expect("trade", "dodge bait", "E_ADV 50/100");
}

TEST(two_taken_baits_cancel) { expect("all_in bait", "trade bait", "P_ADV 100/50"); }

TEST(an_untaken_bait_wastes_the_turn) {
    expect("trade bait", "farm", "MISS 0/0");
    expect("farm bait", "poke", "MISS 0/0");
    assert_int_equal(A(turn("farm bait", "dodge")).cs, 0);
    assert_int_equal(A(turn("poke bait Q1", "farm")).cooldown[SPELL_Q], 0);
}

TEST(poke_ready_catches_a_farmer_or_a_dodger_and_still_farms) {
    expect("farm poke_ready", "farm", "P_HIT 100/0");
    expect("dodge", "farm poke_ready", "E_HIT 0/100");
    expect("farm poke_ready", "farm poke_ready", "TRADE 100/100");
    assert_int_equal(A(turn("farm poke_ready", "farm")).cs, 3);
}

TEST(poke_ready_does_nothing_otherwise) {
    expect("farm poke_ready", "defend", "MISS 0/0");
    expect("farm poke_ready", "dodge bait", "MISS 0/0");
    expect("defend poke_ready", "farm", "MISS 0/0");
    assert_int_equal(A(turn("farm poke_ready Q1", "trade")).cooldown[SPELL_Q], 0);
}

TEST(dodge_ready_cancels_a_punish_and_takes_70_percent) {
    expect("farm dodge_ready", "all_in", "E_HIT 0/70");
    expect("trade dodge_ready", "trade", "TRADE 100/70");
    expect("all_in dodge_ready", "poke", "P_ADV 100/35");
    expect("defend dodge_ready", "trade", "SHIELD 0/35");
    expect("trade dodge_ready", "poke bait", "BAIT_SUCCESS 50/84");
}

TEST(farm_side_earns_2_or_1_under_fire) {
    assert_int_equal(A(turn("poke farm_side", "farm")).cs, 2);
    assert_int_equal(A(turn("trade farm_side", "poke")).cs, 1);
    assert_int_equal(A(turn("farm farm_side", "farm")).cs, 3);
    expect("trade farm_side", "poke", "P_ADV 100/50");
}

TEST(zone_denies_a_farmer_and_drives_a_dodger_far) {
    assert_int_equal(B(turn("defend zone", "farm")).cs, 0);
    Scenario far = turn("dodge", "poke zone");
    assert_int_equal(A(far).stance, STANCE_FAR);
    assert_string_equal(refusal(&far, "all_in"), "far_stance");
    assert_string_equal(refusal(&far, "poke farm_side"), "far_stance");
    play(&far, "farm", "farm");
    assert_int_equal(A(far).cs, 2);
}

TEST(every_sub_costs_energy) {
    for (Sub sub = SUB_NONE + 1; sub < SUB_COUNT; sub++) {
        g_autofree char *words = g_strconcat("dodge ", SUB_NAMES.all[sub], NULL);
        Scenario s = after(MODE_INTENT, "'a':{'energy':100}", words, "dodge");
        assert_in_range(A(s).energy, 1, 99 + rules()->pace[MODE_INTENT].energy_regen);
    }
}

TEST(each_main_leaves_its_stance) {
    Scenario s = turn("all_in", "farm");
    assert_int_equal(A(s).stance, STANCE_MELEE);
    assert_int_equal(B(s).stance, STANCE_BEHIND_MINIONS);
    play(&s, "defend", "trade");
    assert_int_equal(A(s).stance, STANCE_MELEE);
    assert_int_equal(B(s).stance, STANCE_MID);
}

TEST(all_36_intents_are_legal_at_the_start) {
    Scenario s = scenario(MODE_INTENT, "");
    assert_int_equal(__builtin_popcountll(duel_legal(rules(), &s.duel, SIDE_A)), 36);
}

TEST(damage_is_the_combos_sum_scaled_and_rounded_once) {
    const Blow *blow = rules()->kits[MODE_INTENT][0].level[3].blow;
    int64_t sum = blow[SKILL_Q1].physical + blow[SKILL_E1].magic + blow[SKILL_AA].physical;
    Scenario s = turn("all_in Q1 AA E1", "farm");
    assert_int_equal(861 - B(s).hp, (861 * sum * 120 + 500000) / 1000000);
}

TEST(q2_deals_more_the_more_hp_is_gone) {
    int fresh = turn("trade Q1 Q2", "farm").turn.of[SIDE_A].damage;
    int hurt = after(MODE_INTENT, "'b':{'hp':430}", "trade Q1 Q2", "farm").turn.of[SIDE_A].damage;
    assert_in_range(hurt - fresh, hp_worth(MODE_INTENT, SKILL_Q2, 3) / 2 - 1,
                    hp_worth(MODE_INTENT, SKILL_Q2, 3) / 2 + 1);
}

TEST(a_miss_is_still_paid_for_and_q_returns_after_its_cooldown) {
    Scenario s = after(MODE_INTENT, "'a':{'energy':100}", "poke Q1", "dodge");
    assert_int_equal(A(s).energy, 50 + rules()->pace[MODE_INTENT].energy_regen);
    for (int left = champion_full_cooldown(rules(), &A(s), SPELL_Q); left > 0; left--) {
        assert_int_equal(A(s).cooldown[SPELL_Q], left);
        assert_string_equal(refusal(&s, "poke Q1"), "cooldown");
        play(&s, "dodge", "dodge");
    }
    assert_string_equal(refusal(&s, "poke Q1"), "none");
}

TEST(a_combo_keeps_to_order_length_reach_and_energy) {
    Scenario s = scenario(MODE_INTENT, "'a':{'energy':99}");
    assert_string_equal(refusal(&s, "trade Q2 Q1"), "no_opener");
    assert_string_equal(refusal(&s, "poke Q1 AA"), "combo_length");
    assert_string_equal(refusal(&s, "trade AA Q1 AA Q2"), "combo_length");
    assert_string_equal(refusal(&s, "all_in AA AA AA"), "repeated_skill");
    assert_string_equal(refusal(&s, "poke E1"), "poke_reach");
    assert_string_equal(refusal(&s, "trade Q1 E1"), "energy");
    assert_string_equal(refusal(&s, "trade R"), "not_learned");
}

TEST(an_all_in_needs_q_and_one_more_spell) {
    Scenario s = scenario(MODE_INTENT, "'a':{'cooldowns':{'W':1,'E':1}}");
    assert_string_equal(refusal(&s, "all_in"), "second_spell");
    s = scenario(MODE_INTENT, "'a':{'energy':0,'cooldowns':{'Q':1}}");
    assert_string_equal(refusal(&s, "all_in"), "cooldown");
    assert_string_equal(refusal(&s, "trade"), "none");
}

TEST(a_defender_shields_with_w1) {
    Scenario s = turn("defend", "all_in");
    assert_int_equal(861 - A(s).hp, s.turn.of[SIDE_B].damage - hp_worth(MODE_INTENT, SKILL_W1, 3));
}

TEST(ignite_burns_five_times) {
    Scenario s = turn("trade IGNITE", "farm");
    assert_int_equal(B(s).burn, 4);
    for (int i = 0; i < 6; i++)
        play(&s, "dodge", "dodge");
    assert_int_equal(861 - B(s).hp, 5 * hp_worth(MODE_INTENT, SKILL_IGNITE, 3));
}

TEST(cs_brings_levels_and_r_at_six) {
    Scenario s = scenario(MODE_INTENT, "");
    while (A(s).level < 6) {
        assert_string_equal(refusal(&s, "trade R"), "not_learned");
        play(&s, "farm", "dodge");
    }
    assert_int_equal(A(s).max_hp, 645 + 5 * 108);
    assert_string_equal(refusal(&s, "trade R"), "none");
}

static void expect_end(const char *setup, const char *a, const char *b, Side winner,
                       Ending ending) {
    const Pace *pace = &rules()->pace[MODE_INTENT];
    g_autoptr(GString) text = g_string_new(setup);
    g_autofree char *almost = g_strdup_printf("%d", pace->cs_target - 1);
    g_string_replace(text, "ALMOST", almost, 0);
    Scenario s = scenario(MODE_INTENT, text->str);
    s.duel.turn = (uint16_t)(pace->turn_limit - 1);
    play(&s, a, b);
    assert_int_equal(s.duel.winner, winner);
    assert_int_equal(s.duel.ending, ending);
}

TEST(a_kill_outranks_the_cs_target_and_equal_feats_go_to_points) {
    expect_end("'b':{'hp':1,'cs':ALMOST}", "poke", "farm", SIDE_A, END_KILL);
    expect_end("'b':{'cs':ALMOST}", "poke", "farm", SIDE_B, END_CS);
    expect_end("'a':{'hp':1},'b':{'hp':1}", "trade", "poke", NOBODY, END_KILL);
    expect_end("'a':{'cs':ALMOST},'b':{'cs':ALMOST}", "farm", "farm", NOBODY, END_CS);
    expect_end("'a':{'hp':1},'b':{'hp':1,'cs':1}", "trade", "poke", SIDE_B, END_KILL);
    expect_end("'a':{'cs':ALMOST},'b':{'cs':ALMOST,'hp':9}", "farm", "farm", SIDE_A, END_CS);
}

TEST(at_the_turn_limit_cs_decides_and_then_hp) {
    expect_end("'a':{'cs':1,'hp':5}", "dodge", "dodge", SIDE_A, END_TIME);
    expect_end("'a':{'hp':860}", "dodge", "dodge", SIDE_B, END_TIME);
    expect_end("", "dodge", "dodge", NOBODY, END_TIME);
}

static int poke_damage(Scenario *s) {
    play(s, "poke AA", "farm");
    return s->turn.of[SIDE_A].damage;
}

TEST(a_heros_chance_is_a_meter) {
    Scenario s = scenario(MODE_INTENT, "'a':{'passives':{'multi_attack':30}}");
    for (int meter = 30; meter < 100; meter += 30) {
        play(&s, "poke AA", "poke AA");
        assert_int_equal(A(s).meter[METER_MULTI_ATTACK], meter);
    }
    assert_in_range(poke_damage(&s), 2 * hp_worth(MODE_INTENT, SKILL_AA, 3) - 1,
                    2 * hp_worth(MODE_INTENT, SKILL_AA, 3) + 1);
    assert_int_equal(A(s).meter[METER_MULTI_ATTACK], 20);
}

TEST(first_strike_is_the_matchs_first_hit) {
    Scenario s = after(MODE_INTENT, "'a':{'passives':{'first_strike':100}}", "poke AA", "dodge");
    int first = poke_damage(&s);
    assert_in_range(first - 2 * poke_damage(&s) + 1, 0, 2);
}

TEST(every_kind_of_passive_changes_a_duel) {
    for (PassiveKind kind = 0; kind < PASSIVE_COUNT; kind++) {
        Entrant gift[SIDE_COUNT] = {0};
        gift[SIDE_A].passives.percent[kind] = 50;
        Scenario runs[] = {{duel_new(rules(), MODE_INTENT, NULL)},
                           {duel_new(rules(), MODE_INTENT, gift)}};
        for (int i = 0; i < 2; i++) {
            play(&runs[i], "trade E1 AA", "poke AA");
            play(&runs[i], "poke AA", "poke AA");
            play(&runs[i], "defend", "all_in");
            // The next 3 CS end one short of a level, which only an experience bonus reaches.
            A(runs[i]).experience =
                (int16_t)((rules()->pace[MODE_INTENT].cs_per_level - 4) * PERCENT);
            A(runs[i]).cs = 5;
            play(&runs[i], "farm", "dodge");
        }
        if (A(runs[0]).hp == A(runs[1]).hp && B(runs[0]).hp == B(runs[1]).hp &&
            A(runs[0]).energy == A(runs[1]).energy)
            fail_msg("%s changed nothing", PASSIVE_NAMES.all[kind]);
    }
}

static int damage_of(const Duel *duel, const Action *action) {
    return damage_preview(rules(), &duel->champion[SIDE_A], &duel->champion[SIDE_B],
                          duel_skills(rules(), duel, SIDE_A, action), PERCENT);
}

TEST(no_combo_of_the_monks_deals_more_than_the_usual_one) {
    Rng rng = {5};
    for (int match = 0; match < 6; match++) {
        for (Duel duel = duel_new(rules(), MODE_INTENT, NULL); !duel_is_over(&duel);) {
            const Action actions[] = {any_action(&duel, SIDE_A, &rng), action(MODE_INTENT, "farm")};
            Move move = actions[SIDE_A].move;
            for (SkillSet skills = 1; main_attacks(intent_main(move)) && skills < SKILL_SETS;
                 skills++) {
                Action other = action_with_skills(move, skills);
                if (duel_check(rules(), &duel, SIDE_A, &other).kind == REFUSAL_NONE)
                    assert_true(damage_of(&duel, &other) <= damage_of(&duel, &(Action){move}));
            }
            duel_advance(rules(), &duel, actions, NULL);
        }
    }
}

TEST(a_trap_that_springs_does_not_take_the_next_one_with_it) {
    Scenario s = after(MODE_INTENT, "'a':{'champion':'archer','trap_turns':2}", "defend", "trade");
    assert_non_null(turn_find(&s.turn, EVENT_TRAPPED, SIDE_B));
    assert_true(A(s).trap_turns > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_trap_that_springs_does_not_take_the_next_one_with_it),
        RUN(all_36_cells_of_the_main_table),
        RUN(a_bait_is_taken_by_an_all_in_or_a_trade),
        RUN(a_dodger_whose_bait_is_taken_has_the_advantage),
        RUN(two_taken_baits_cancel),
        RUN(an_untaken_bait_wastes_the_turn),
        RUN(poke_ready_catches_a_farmer_or_a_dodger_and_still_farms),
        RUN(poke_ready_does_nothing_otherwise),
        RUN(dodge_ready_cancels_a_punish_and_takes_70_percent),
        RUN(farm_side_earns_2_or_1_under_fire),
        RUN(zone_denies_a_farmer_and_drives_a_dodger_far),
        RUN(every_sub_costs_energy),
        RUN(each_main_leaves_its_stance),
        RUN(all_36_intents_are_legal_at_the_start),
        RUN(damage_is_the_combos_sum_scaled_and_rounded_once),
        RUN(q2_deals_more_the_more_hp_is_gone),
        RUN(a_miss_is_still_paid_for_and_q_returns_after_its_cooldown),
        RUN(a_combo_keeps_to_order_length_reach_and_energy),
        RUN(an_all_in_needs_q_and_one_more_spell),
        RUN(a_defender_shields_with_w1),
        RUN(ignite_burns_five_times),
        RUN(cs_brings_levels_and_r_at_six),
        RUN(a_kill_outranks_the_cs_target_and_equal_feats_go_to_points),
        RUN(at_the_turn_limit_cs_decides_and_then_hp),
        RUN(a_heros_chance_is_a_meter),
        RUN(first_strike_is_the_matchs_first_hit),
        RUN(every_kind_of_passive_changes_a_duel),
        RUN(no_combo_of_the_monks_deals_more_than_the_usual_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
