// Each effect, in each mode.
#include "content/state_json.h"
#include "content/turn_json.h"
#include "core/duel/view.h"
#include "support/lab.h"

static const char *const ATTACK[] = {"trade E1", "E1"};
static const char *const BASIC[] = {"trade AA", "AA_CHAMP"};
static const char *const GUARD[] = {"defend W1", "W1"};
static const char *const IDLE[] = {"farm", "WAIT"};

#define ON_E(effects) "'E1': {'effects': {" effects "}}"
#define ON_W(effects) "'W1': {'effects': {" effects "}}"
#define for_each_mode for (Mode mode = 0; mode < MODE_COUNT; mode++)

static void rest(Lab *lab, int turns) {
    while (turns-- > 0)
        lab_play(lab, IDLE[lab->duel.mode], IDLE[lab->duel.mode]);
}

TEST(damage_and_magic_each_grow_with_their_own_passive) {
    for_each_mode {
        g_auto(Lab) lab = lab_open(mode, ON_E("'magic': 4"));
        A(lab).passives.percent[PASSIVE_PHYSICAL_DAMAGE] = 10;
        A(lab).passives.percent[PASSIVE_MAGIC_DAMAGE] = 50;
        lab_play(&lab, ATTACK[mode], IDLE[mode]);
        assert_int_equal(B(lab).hp, 1000 - 110 - 60);
    }
}

TEST(execute_grows_with_the_hp_that_is_gone) {
    for_each_mode {
        g_auto(Lab) lab = lab_open(mode, ON_E("'execute': 100"));
        B(lab).hp = 400;
        lab_play(&lab, ATTACK[mode], IDLE[mode]);
        assert_int_equal(B(lab).hp, 400 - 160);
    }
}

TEST(a_shield_takes_blows_while_it_lasts) {
    for_each_mode {
        g_auto(Lab) lab = lab_open(mode, ON_W("'shield': {'percent': 12, 'turns': 2}"));
        lab_play(&lab, GUARD[mode], IDLE[mode]);
        lab_play(&lab, IDLE[mode], ATTACK[mode]);
        assert_int_equal(A(lab).hp, 1000);
        lab_play(&lab, IDLE[mode], ATTACK[mode]);
        assert_int_equal(A(lab).hp, 900);
    }
}

TEST(lifesteal_heals_by_the_damage_dealt_while_it_lasts) {
    for_each_mode {
        g_auto(Lab) lab = lab_open(mode, ON_W("'lifesteal': {'percent': 30, 'turns': 2}"));
        A(lab).hp = 500;
        lab_play(&lab, GUARD[mode], IDLE[mode]);
        lab_play(&lab, ATTACK[mode], IDLE[mode]);
        lab_play(&lab, ATTACK[mode], IDLE[mode]);
        assert_int_equal(A(lab).hp, 530);
    }
}

TEST(heal_energy_refresh_and_cs_are_the_casters) {
    for_each_mode {
        g_auto(Lab) lab = lab_open(mode, ON_W("'heal': 7, 'energy': 45, 'refresh': 2, 'cs': 3"));
        A(lab).hp = 500;
        A(lab).energy = 100;
        A(lab).cooldown[SPELL_R] = A(lab).cooldown[SPELL_IGNITE] = 9;
        lab_play(&lab, GUARD[mode], IDLE[mode]);
        assert_int_equal(A(lab).hp, 570);
        assert_int_equal(A(lab).energy, 100 - 20 + 45);
        assert_int_equal(A(lab).cooldown[SPELL_R], 9 - 1 - 2);
        assert_int_equal(A(lab).cooldown[SPELL_IGNITE], 9 - 1);
        assert_int_equal(A(lab).cs, 3);
    }
}

TEST(cleanse_ends_what_lingers_before_it_ticks) {
    for_each_mode {
        g_auto(Lab) lab = lab_open(mode, ON_W("'cleanse': true"));
        A(lab).burn = A(lab).bleed = A(lab).bleed_turns = A(lab).mark_turns = 2;
        A(lab).burn_damage = A(lab).bleed_damage = A(lab).mark_damage = 10;
        lab_play(&lab, GUARD[mode], IDLE[mode]);
        rest(&lab, 2);
        assert_int_equal(A(lab).hp, 1000);
    }
}

TEST(a_burn_ticks_for_its_turns_and_a_weaker_one_does_not_put_it_out) {
    for_each_mode {
        g_auto(Lab) lab = lab_open(
            mode, ON_E("'burn': {'percent': 3, 'turns': 3}") ", 'AA': "
                                                             "{'effects': {'burn': {'percent': 1, "
                                                             "'turns': 1}}}");
        lab_play(&lab, ATTACK[mode], IDLE[mode]);
        lab_play(&lab, BASIC[mode], IDLE[mode]);
        rest(&lab, 3);
        assert_int_equal(B(lab).hp, 1000 - 100 - 50 - 3 * 30);
    }
}

TEST(bleed_stacks_up_to_its_limit_and_rupture_grows_with_it) {
    for_each_mode {
        g_auto(Lab) lab =
            lab_open(mode, ON_E("'rupture': 25") ", 'AA': {'effects': "
                                                 "{'bleed': {'percent': 1, 'turns': 2}}}");
        for (int hits = 0; hits < 3; hits++)
            lab_play(&lab, BASIC[mode], IDLE[mode]);
        assert_int_equal(B(lab).hp, 850 - 10 - 20 - 20);
        lab_play(&lab, ATTACK[mode], IDLE[mode]);
        rest(&lab, 1);
        assert_int_equal(B(lab).hp, 800 - 150 - 20);
    }
}

TEST(a_mark_pays_out_a_share_of_later_hits_as_it_ends) {
    for_each_mode {
        g_auto(Lab) lab = lab_open(mode, ON_E("'mark': {'percent': 80, 'turns': 3}"));
        lab_play(&lab, ATTACK[mode], IDLE[mode]);
        lab_play(&lab, BASIC[mode], IDLE[mode]);
        assert_int_equal(B(lab).hp, 850);
        rest(&lab, 1);
        assert_int_equal(B(lab).hp, 850 - 40);
    }
}

TEST(sap_and_jam_need_a_hit) {
    for_each_mode {
        g_auto(Lab) lab = lab_open(mode, ON_E("'sap': 35, 'jam': true"));
        lab_play(&lab, ATTACK[mode], mode == MODE_INTENT ? "dodge" : "MV_BACK");
        assert_int_equal(B(lab).energy, 200);
        B(lab).cell = (uint8_t)(3 * mode);
        lab_play(&lab, ATTACK[mode], IDLE[mode]);
        assert_int_equal(B(lab).energy, 165);
        assert_string_equal(lab_refusal(&lab, SIDE_B, mode == MODE_INTENT ? "poke Q1" : "Q1 stay"),
                            "cooldown");
    }
}

// What an effect of side a's closes to side b, for one turn.
static void expect_closed(const char *edits, const char *one, const char *other, const char *why) {
    g_auto(Lab) lab = lab_open(MODE_INTENT, edits);
    lab_play(&lab, "trade E1", "farm");
    assert_string_equal(lab_refusal(&lab, SIDE_B, one), why);
    assert_string_equal(lab_refusal(&lab, SIDE_B, other), why);
    lab_play(&lab, "farm", "defend");
    assert_string_equal(lab_refusal(&lab, SIDE_B, one), "none");
}

TEST(in_intent_mode_footing_closes_choices) {
    expect_closed(ON_E("'slow': true"), "farm zone", "poke dodge_ready", "slowed");
    expect_closed(ON_E("'push': true"), "trade", "all_in", "held_off");
    expect_closed(ON_E("'hop': true"), "trade", "all_in", "held_off");
    expect_closed(ON_E("'pull': true"), "farm", "dodge", "hooked");
}

static void expect_cells(const char *edits, int a, int b) {
    g_auto(Lab) lab = lab_open(MODE_TACTICS, edits);
    lab_play(&lab, "E1", "WAIT");
    assert_int_equal(A(lab).cell, a);
    assert_int_equal(B(lab).cell, b);
}

TEST(in_a_lane_footing_moves_champions) {
    expect_cells(ON_E("'push': true"), 1, 4);
    expect_cells(ON_E("'pull': true"), 1, 2);
    expect_cells(ON_E("'hop': true"), 0, 3);
    expect_cells(ON_E("'dash': true"), 3, 3);
}

TEST(in_a_lane_a_slow_stops_a_step) {
    g_auto(Lab) lab = lab_open(MODE_TACTICS, ON_E("'slow': true"));
    lab_play(&lab, "E1", "WAIT");
    lab_play(&lab, "WAIT", "MV_BACK");
    assert_int_equal(B(lab).cell, 3);
    lab_play(&lab, "WAIT", "MV_BACK");
    assert_int_equal(B(lab).cell, 4);
}

TEST(in_intent_mode_a_dash_shakes_off_that_turns_slow) {
    g_auto(Lab) lab =
        lab_open(MODE_INTENT, ON_E("'dash': true") ", 'AA': {'effects': {'slow': true}}");
    B(lab).kit = A(lab).kit;
    lab_play(&lab, "trade AA", "trade AA");
    assert_true(A(lab).slowed);
    lab_play(&lab, "trade E1", "trade AA");
    assert_false(A(lab).slowed);
}

#define SHADOW                                                                                     \
    ON_W("'shadow': {'percent': 60, 'turns': 3}")                                                  \
    ", 'W2': {'hits': 'self', 'effects': {'swap': true}}"

TEST(in_intent_mode_a_shadow_repeats_q_until_it_is_swapped_with) {
    g_auto(Lab) lab = lab_open(MODE_INTENT, SHADOW);
    lab_play(&lab, "defend W1", "farm");
    lab_play(&lab, "poke Q1", "farm");
    assert_int_equal(B(lab).hp, 1000 - 160);
    A(lab).cooldown[SPELL_W] = 0;
    lab_play(&lab, "defend W1 W2", "farm");
    assert_string_equal(lab_refusal(&lab, SIDE_B, "trade"), "held_off");
    assert_int_equal(A(lab).shadow_turns, 0);
}

TEST(in_a_lane_a_shadow_covers_a_second_spot_and_a_swap_returns_to_it) {
    g_auto(Lab) lab = lab_open(MODE_TACTICS, SHADOW);
    lab_play(&lab, "W1 left", "WAIT");
    lab_play(&lab, "Q1 stay", "MV_DODGE left");
    assert_int_equal(B(lab).hp, 1000 - 60);
    A(lab).cell = 2;
    lab_play(&lab, "W2", "E1");
    assert_int_equal(A(lab).cell, 1);
    assert_int_equal(A(lab).hp, 1000);
}

#define TRAP ON_W("'trap': {'percent': 9, 'turns': 4}")

TEST(in_intent_mode_a_trap_springs_once_on_one_who_closes_in) {
    g_auto(Lab) lab = lab_open(MODE_INTENT, TRAP);
    lab_play(&lab, "defend W1", "farm");
    lab_play(&lab, "dodge", "poke");
    assert_int_equal(B(lab).hp, 1000);
    lab_play(&lab, "dodge", "trade");
    assert_true(B(lab).slowed);
    lab_play(&lab, "dodge", "trade");
    assert_int_equal(B(lab).hp, 910);
}

TEST(in_a_lane_a_trap_springs_only_on_its_spot) {
    g_auto(Lab) lab = lab_open(MODE_TACTICS, TRAP);
    lab_play(&lab, "W1 left", "WAIT");
    lab_play(&lab, "WAIT", "MV_DODGE right");
    assert_int_equal(B(lab).hp, 1000);
    lab_play(&lab, "WAIT", "MV_DODGE left");
    assert_int_equal(B(lab).hp, 910);
    assert_true(B(lab).slowed);
}

// All that side b is given, from the laying of a trap until it has lain for a turn.
static json_t *seen_of_trap(const char *laying) {
    g_auto(Lab) lab = lab_open(MODE_TACTICS, TRAP);
    json_t *all = json_array();
    for (int turn = 0; turn < 2; turn++) {
        lab_play(&lab, turn == 0 ? laying : "WAIT", "WAIT");
        View view = view_of(&lab.duel, SIDE_B);
        Turn seen = turn_seen_by(&lab.turn, SIDE_B);
        assert_true(view_foe(&view)->trap_turns > 0);
        json_array_append_new(all, json_pack("[ooI]", state_to_json(&view.known, lab.rules),
                                             turn_to_json(&seen, MODE_TACTICS, lab.rules),
                                             (json_int_t)duel_legal(lab.rules, &lab.duel, SIDE_B)));
    }
    return all;
}

TEST(an_enemy_sees_that_a_trap_was_laid_but_not_where) {
    static const char *const OTHERS[] = {"W1 right", "W1 back", "W1 front"};
    g_autoptr(json_t) left = seen_of_trap("W1 left");
    for (size_t i = 0; i < G_N_ELEMENTS(OTHERS); i++) {
        g_autoptr(json_t) other = seen_of_trap(OTHERS[i]);
        assert_true(json_equal(left, other));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(damage_and_magic_each_grow_with_their_own_passive),
        RUN(execute_grows_with_the_hp_that_is_gone),
        RUN(a_shield_takes_blows_while_it_lasts),
        RUN(lifesteal_heals_by_the_damage_dealt_while_it_lasts),
        RUN(heal_energy_refresh_and_cs_are_the_casters),
        RUN(cleanse_ends_what_lingers_before_it_ticks),
        RUN(a_burn_ticks_for_its_turns_and_a_weaker_one_does_not_put_it_out),
        RUN(bleed_stacks_up_to_its_limit_and_rupture_grows_with_it),
        RUN(a_mark_pays_out_a_share_of_later_hits_as_it_ends),
        RUN(sap_and_jam_need_a_hit),
        RUN(in_intent_mode_footing_closes_choices),
        RUN(in_a_lane_footing_moves_champions),
        RUN(in_a_lane_a_slow_stops_a_step),
        RUN(in_intent_mode_a_dash_shakes_off_that_turns_slow),
        RUN(in_intent_mode_a_shadow_repeats_q_until_it_is_swapped_with),
        RUN(in_a_lane_a_shadow_covers_a_second_spot_and_a_swap_returns_to_it),
        RUN(in_intent_mode_a_trap_springs_once_on_one_who_closes_in),
        RUN(in_a_lane_a_trap_springs_only_on_its_spot),
        RUN(an_enemy_sees_that_a_trap_was_laid_but_not_where),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
