#include "core/duel/tactics/lane.h"
#include "support/fixture.h"

#define IN_Q_RANGE "'a':{'cell':1},'b':{'cell':2}"
#define ADJACENT_AT_SIX "'a':{'cell':1,'level':6},'b':{'cell':2,'level':6}"
#define POINT_BLANK "'a':{'cell':2,'level':6},'b':{'cell':2,'level':6}"
#define A_HIDES "'a':{'in_bush':true,'level':6},'b':{'cell':3,'level':6}"

static Scenario set_up(const char *setup) { return scenario(MODE_TACTICS, setup); }

static Scenario turn(const char *setup, const char *a, const char *b) {
    return after(MODE_TACTICS, setup, a, b);
}

static void expect_refusal(const char *setup, const char *words, const char *why) {
    Scenario s = set_up(setup);
    if (!g_str_equal(refusal(&s, words), why))
        fail_msg("%s with %s gives %s, not %s", words, setup, refusal(&s, words), why);
}

// One mark for each of the enemy's answers, in this order: x hits, and . misses.
static void expect_row(const char *setup, const char *attack, const char *row) {
    const char *answers[] = {"CS",     "MV_DODGE left", "MV_DODGE right", "MV_BACK",
                             "MV_FWD", "MV_BUSH",       "FLASH back"};
    for (size_t i = 0; i < G_N_ELEMENTS(answers); i++) {
        Scenario s = turn(setup, attack, answers[i]);
        if (s.turn.of[SIDE_A].hit != (row[i] == 'x') || (B(s).hp < B(s).max_hp) != (row[i] == 'x'))
            fail_msg("%s against %s should be %c", attack, answers[i], row[i]);
    }
}

TEST(a_skillshot_hits_only_the_spot_that_it_aims_at) {
    expect_row(IN_Q_RANGE, "Q1 stay", "x......");
    expect_row(IN_Q_RANGE, "Q1 left", ".x.....");
    expect_row(IN_Q_RANGE, "Q1 right", "..x....");
    expect_row(IN_Q_RANGE, "Q1 back", "...x...");
    expect_row(IN_Q_RANGE, "Q1 front", "....x..");
}

TEST(a_targeted_attack_is_escaped_by_range_bush_or_flash) {
    const char *targeted[] = {"AA_CHAMP", "R", "IGNITE"};
    for (size_t i = 0; i < G_N_ELEMENTS(targeted); i++) {
        expect_row(ADJACENT_AT_SIX, targeted[i], "xxx.x..");
        expect_row(POINT_BLANK, targeted[i], "xxxxx..");
    }
}

TEST(an_area_attack_is_escaped_backwards_but_not_sideways) {
    expect_row(ADJACENT_AT_SIX, "E1", "xxx.x..");
    expect_row(POINT_BLANK, "E1", "xxx.x..");
}

TEST(q2_follows_to_any_spot) {
    expect_row("'a':{'recasts':['Q2']},'b':{'cell':2}", "Q2", "xxxxx..");
}

TEST(attackers_stand_still_so_both_can_land) {
    Scenario s = turn(IN_Q_RANGE, "Q1 stay", "AA_CHAMP");
    assert_int_equal(861 - B(s).hp, hp_worth(MODE_TACTICS, SKILL_Q1, 3));
    assert_int_equal(861 - A(s).hp, hp_worth(MODE_TACTICS, SKILL_AA, 3));
    s = turn(IN_Q_RANGE, "Q1 left", "Q1 stay");
    assert_true(!s.turn.of[SIDE_A].hit && s.turn.of[SIDE_B].hit);
    s = turn("'a':{'hp':1},'b':{'hp':1}", "Q1 stay", "Q1 stay");
    assert_true(s.duel.ending == END_KILL && s.duel.winner == NOBODY);
}

TEST(attacks_keep_their_conditions) {
    expect_refusal("", "Q1 stay", "none");
    expect_refusal("'a':{'cell':0}", "Q1 stay", "range");
    expect_refusal("'a':{'energy':49}", "Q1 stay", "energy");
    expect_refusal("'a':{'cooldowns':{'Q':1}}", "Q1 stay", "cooldown");
    expect_refusal("'a':{'energy':49}", "W1", "energy");
    expect_refusal("'a':{'cooldowns':{'W':1}}", "W1", "cooldown");
    expect_refusal("'a':{'energy':49,'cell':2}", "E1", "energy");
    expect_refusal("'a':{'cooldowns':{'E':1},'cell':2}", "E1", "cooldown");
    expect_refusal("'a':{'cell':2}", "R", "not_learned");
    expect_refusal("'a':{'cell':2,'level':6,'cooldowns':{'R':9}}", "R", "cooldown");
    expect_refusal("'a':{'cell':2,'cooldowns':{'IGNITE':9}}", "IGNITE", "cooldown");
    const char *melee[] = {"AA_CHAMP", "E1", "R", "IGNITE"};
    for (size_t i = 0; i < G_N_ELEMENTS(melee); i++)
        expect_refusal("'a':{'level':6}", melee[i], "range");
}

TEST(the_other_actions_keep_theirs) {
    expect_refusal("'turn':2", "CS", "no_last_hit");
    expect_refusal("'a':{'cell':0}", "CS", "far_from_wave");
    expect_refusal("'b':{'minions':0}", "CS_PUSH", "no_minions");
    expect_refusal("'a':{'cell':4}", "MV_FWD", "lane_end");
    expect_refusal("'a':{'cell':0}", "MV_BACK", "lane_end");
    expect_refusal("", "MV_BUSH", "far_from_bush");
    expect_refusal(A_HIDES, "MV_BUSH", "in_bush");
    expect_refusal("", "MV_OUT_BUSH", "not_in_bush");
    expect_refusal("'a':{'in_bush':true,'energy':0,'dodges':9}", "MV_DODGE left", "none");
    expect_refusal("'a':{'recalls':0}", "RECALL", "no_recalls");
    expect_refusal("'a':{'cooldowns':{'FLASH':1}}", "FLASH back", "cooldown");
    expect_refusal("'a':{'potions':0}", "POTION", "no_potions");
    expect_refusal("", "AA_TOWER", "far_from_tower");
    expect_refusal("", "BUY potion", "not_away");
}

TEST(q2_is_open_for_one_turn_after_a_hit_and_dashes) {
    Scenario s = turn("", "Q1 left", "CS");
    assert_string_equal(refusal(&s, "Q2"), "no_opener");
    Scenario late = s = turn("", "Q1 stay", "CS");
    play(&s, "Q2", "WAIT");
    assert_int_equal(A(s).cell, 3);
    play(&late, "WAIT", "WAIT");
    assert_string_equal(refusal(&late, "Q2"), "no_opener");
}

TEST(w1_shields_at_once_and_w2_steals_life) {
    expect_refusal("", "W2", "no_opener");
    Scenario s = turn("'a':{'cell':2,'hp':400}", "W1", "AA_CHAMP");
    assert_int_equal(A(s).hp, 400);
    play(&s, "W2", "WAIT");
    play(&s, "AA_CHAMP", "WAIT");
    assert_int_equal(A(s).hp, 400 + share_of(hp_worth(MODE_TACTICS, SKILL_AA, 3), A(s).lifesteal));
}

TEST(e2_slows_whom_e1_hit_so_a_dodge_stays) {
    expect_refusal(IN_Q_RANGE, "E2", "no_opener");
    Scenario s = turn(IN_Q_RANGE, "E1", "WAIT");
    play(&s, "E2", "WAIT");
    play(&s, "Q1 stay", "MV_BACK");
    assert_true(s.turn.of[SIDE_A].hit);
    assert_int_equal(B(s).cell, 2);
    s = turn(IN_Q_RANGE, "E1", "MV_BACK");
    play(&s, "E2", "WAIT");
    assert_false(B(s).slowed);
}

TEST(r_kicks_one_cell_away) {
    assert_int_equal(B(turn(ADJACENT_AT_SIX, "R", "WAIT")).cell, 3);
    assert_int_equal(B(turn(POINT_BLANK, "R", "WAIT")).cell, 3);
    assert_int_equal(B(turn("'a':{'cell':3,'level':6},'b':{'cell':2}", "R", "WAIT")).cell, 1);
}

TEST(flash_moves_one_cell_either_way) {
    Scenario s = turn("", "FLASH front", "FLASH back");
    assert_true(A(s).cell == 2 && B(s).cell == 4 && A(s).cooldown[SPELL_FLASH] > 0);
}

TEST(ignite_burns_for_five_turns_and_cuts_healing) {
    Scenario s = turn("'a':{'cell':2},'b':{'hp':500}", "IGNITE", "WAIT");
    play(&s, "WAIT", "POTION");
    for (int i = 0; i < 5; i++)
        play(&s, "WAIT", "WAIT");
    assert_int_equal(B(s).hp, 500 + rules()->tactics.potion_heal * 60 / 100 -
                                  5 * hp_worth(MODE_TACTICS, SKILL_IGNITE, 3));
}

TEST(a_potion_stops_at_full_hp) {
    assert_int_equal(A(turn("'a':{'hp':500}", "POTION", "WAIT")).hp,
                     500 + rules()->tactics.potion_heal);
    assert_int_equal(A(turn("'a':{'hp':850}", "POTION", "WAIT")).hp, 861);
}

TEST(a_dodge_keeps_the_cell_earns_nothing_and_drains_when_repeated) {
    Scenario s = turn("", "MV_DODGE left", "CS");
    assert_true(A(s).cell == 1 && A(s).cs == 0 && B(s).cs == 1 && A(s).energy == 200);
    play(&s, "MV_DODGE right", "WAIT");
    assert_in_range(A(s).energy, 0, 199);
}

TEST(whoever_is_alone_in_the_bush_is_unseen_and_cannot_farm) {
    expect_refusal("'b':{'in_bush':true}", "Q1 stay", "no_target");
    expect_refusal("'b':{'in_bush':true}", "AA_CHAMP", "no_target");
    expect_refusal(A_HIDES, "CS", "in_bush");
    expect_refusal("'a':{'in_bush':true},'b':{'in_bush':true}", "AA_CHAMP", "none");
    assert_false(A(turn(A_HIDES, "MV_OUT_BUSH", "WAIT")).unseen);
    assert_false(A(turn(A_HIDES, "MV_BACK", "WAIT")).in_bush);
}

TEST(an_ambush_lands_before_a_shield_and_locks_the_bush) {
    Scenario s = turn(A_HIDES, "AA_CHAMP", "W1");
    assert_int_equal(B(s).max_hp - B(s).hp, hp_worth(MODE_TACTICS, SKILL_AA, 6));
    for (int i = 0; i < 2; i++) {
        assert_string_equal(refusal(&s, "MV_BUSH"), "bush_locked");
        play(&s, "WAIT", "WAIT");
    }
    assert_string_equal(refusal(&s, "MV_BUSH"), "none");
}

TEST(an_ambush_that_kills_or_kicks_cancels_the_enemys_action) {
    assert_int_equal(B(turn(A_HIDES, "R", "CS")).cs, 0);
    assert_int_equal(turn("'a':{'in_bush':true},'b':{'hp':5}", "AA_CHAMP", "POTION").duel.winner,
                     SIDE_A);
}

static bool recalls(const char *setup, const char *enemy) {
    return B(turn(setup, enemy, "RECALL")).away > 0;
}

TEST(a_recall_succeeds_against_anything_peaceful) {
    assert_true(recalls("", "CS"));
    assert_true(recalls("", "MV_BACK"));
    assert_true(recalls("'a':{'cell':2}", "MV_BUSH"));
    assert_true(recalls("'a':{'cell':2},'b':{'cell':4}", "MV_FWD"));
}

TEST(a_recall_is_cancelled_by_any_attack_damage_or_crowding) {
    const char *attacks[] = {"AA_CHAMP", "Q1 stay", "Q1 left", "E1", "R", "IGNITE"};
    for (size_t i = 0; i < G_N_ELEMENTS(attacks); i++)
        assert_false(recalls(ADJACENT_AT_SIX, attacks[i]));
    assert_false(recalls("'b':{'burn':1,'shield':300}", "CS"));
    assert_false(recalls("", "MV_FWD"));
    assert_int_equal(B(turn("", "Q1 left", "RECALL")).recalls, rules()->tactics.recalls);
}

TEST(a_recall_refills_opens_the_shop_and_leaves_the_lane_free) {
    Scenario s = turn("'a':{'hp':9,'energy':0,'gold':360}", "RECALL", "CS");
    assert_true(A(s).hp == 861 && A(s).energy == 200 &&
                A(s).recalls == rules()->tactics.recalls - 1);
    assert_string_equal(refusal(&s, "MV_FWD"), "away");
    assert_string_equal(refusal(&s, "BUY boots"), "gold");
    play(&s, "BUY ruby", "CS");
    assert_true(A(s).max_hp == 999 && B(s).cs == 2);
    assert_string_equal(refusal(&s, "BUY ruby"), "owned");
    while (A(s).away > 0)
        play(&s, "WAIT", "WAIT");
    assert_true(s.duel.turn == 1 + rules()->tactics.away_turns && A(s).cell == 0 && !A(s).unseen);
}

TEST(every_item_gives_what_it_lists) {
    assert_in_range(rules()->tactics.item_count, 8, MAX_ITEMS);
    for (int i = 0; i < rules()->tactics.item_count; i++) {
        const Item *item = &rules()->tactics.items[i];
        g_autofree char *buy = g_strconcat("BUY ", item->id, NULL);
        Scenario s = turn("'a':{'away':2,'gold':1000,'potions':0}", buy, "WAIT");
        assert_int_equal(A(s).gold, 1000 - item->price + rules()->tactics.gold_per_turn);
        assert_int_equal(A(s).potions, item->potions);
        assert_memory_equal(&A(s).passives, &item->passives, sizeof(Passives));
    }
}

TEST(the_last_hit_clock_foretells_two_waves) {
    Scenario s = set_up("");
    const Duel start = s.duel;
    for (int i = 0; i < 20; i++) {
        bool due = lane_last_hit_due(&rules()->tactics, &start, SIDE_A, i);
        assert_int_equal(g_str_equal(refusal(&s, "CS"), "none"), due);
        play(&s, due ? "CS" : "WAIT", "WAIT");
    }
    assert_int_equal(A(s).cs, 2 * rules()->tactics.wave_size);
    assert_int_equal(A(s).gold - B(s).gold, A(s).cs * rules()->tactics.gold_per_cs);
}

TEST(a_push_moves_the_wave_unless_it_is_held) {
    assert_int_equal(turn("", "CS_PUSH", "CS").duel.lane.wave_cell, 3);
    assert_int_equal(turn("", "CS_PUSH", "CS_PUSH").duel.lane.wave_cell, 2);
}

TEST(a_tower_shoots_a_diver_unless_minions_take_the_shots) {
    assert_in_range(A(turn("'a':{'cell':4}", "AA_TOWER", "WAIT")).hp, 1, 860);
    assert_int_equal(A(turn("'a':{'cell':4},'wave_cell':4", "AA_TOWER", "WAIT")).hp, 861);
    assert_in_range(A(turn("'a':{'cell':4},'wave_cell':4", "AA_CHAMP", "WAIT")).hp, 1, 860);
}

TEST(a_fallen_tower_wins_but_a_kill_outranks_it) {
    Scenario s = turn("'a':{'cell':4},'b':{'tower_hp':1}", "AA_TOWER", "WAIT");
    assert_true(s.duel.ending == END_TOWER && s.duel.winner == SIDE_A);
    s = turn("'a':{'cell':4,'hp':1},'b':{'tower_hp':1}", "AA_TOWER", "WAIT");
    assert_true(s.duel.ending == END_KILL && s.duel.winner == SIDE_B);
}

TEST(a_push_spends_q_and_so_leaves_an_opening) {
    Scenario s = turn("", "CS_PUSH", "CS");
    assert_string_equal(refusal(&s, "Q1 stay"), "cooldown");
    assert_string_equal(refusal(&s, "CS_PUSH"), "cooldown");
    assert_int_equal(A(s).cs, 1);
}

TEST(a_longer_range_also_catches_a_step_back) {
    expect_row("'a':{'champion':'archer'},'b':{'cell':2}", "AA_CHAMP", "xxxxx..");
    expect_refusal("'a':{'champion':'archer'}", "AA_CHAMP", "none");
    assert_false(turn("'a':{'champion':'archer'}", "AA_CHAMP", "MV_BACK").turn.of[SIDE_A].hit);
}

TEST(a_champion_has_only_its_own_slots_and_forms) {
    expect_refusal("'a':{'champion':'archer','recasts':['Q2']}", "Q2", "no_skill");
    expect_refusal("'a':{'champion':'archer'}", "W1", "needs_spot");
    expect_refusal("'a':{'champion':'archer'}", "W1 left", "none");
    expect_refusal("", "W1 left", "takes_no_spot");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_skillshot_hits_only_the_spot_that_it_aims_at),
        RUN(a_targeted_attack_is_escaped_by_range_bush_or_flash),
        RUN(an_area_attack_is_escaped_backwards_but_not_sideways),
        RUN(q2_follows_to_any_spot),
        RUN(attackers_stand_still_so_both_can_land),
        RUN(attacks_keep_their_conditions),
        RUN(the_other_actions_keep_theirs),
        RUN(q2_is_open_for_one_turn_after_a_hit_and_dashes),
        RUN(w1_shields_at_once_and_w2_steals_life),
        RUN(e2_slows_whom_e1_hit_so_a_dodge_stays),
        RUN(r_kicks_one_cell_away),
        RUN(flash_moves_one_cell_either_way),
        RUN(ignite_burns_for_five_turns_and_cuts_healing),
        RUN(a_potion_stops_at_full_hp),
        RUN(a_dodge_keeps_the_cell_earns_nothing_and_drains_when_repeated),
        RUN(whoever_is_alone_in_the_bush_is_unseen_and_cannot_farm),
        RUN(an_ambush_lands_before_a_shield_and_locks_the_bush),
        RUN(an_ambush_that_kills_or_kicks_cancels_the_enemys_action),
        RUN(a_recall_succeeds_against_anything_peaceful),
        RUN(a_recall_is_cancelled_by_any_attack_damage_or_crowding),
        RUN(a_recall_refills_opens_the_shop_and_leaves_the_lane_free),
        RUN(every_item_gives_what_it_lists),
        RUN(the_last_hit_clock_foretells_two_waves),
        RUN(a_push_moves_the_wave_unless_it_is_held),
        RUN(a_tower_shoots_a_diver_unless_minions_take_the_shots),
        RUN(a_fallen_tower_wins_but_a_kill_outranks_it),
        RUN(a_push_spends_q_and_so_leaves_an_opening),
        RUN(a_longer_range_also_catches_a_step_back),
        RUN(a_champion_has_only_its_own_slots_and_forms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
