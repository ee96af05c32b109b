// The choices of a turn and the facts beside them, for every champion.
#include "screen/views/field.h"
#include "screen/views/fighter.h"
#include "screen/views/picker.h"
#include "support/fixture.h"

static Screen *blank(void) { return screen_new(game_voice(game(), LANGUAGE_EN)); }

static Screen *choices_of(const Duel *duel, const Picker *picker) {
    Screen *screen = blank();
    View view = view_of(duel, SIDE_A);
    picker_show(picker, screen, brain(), &view);
    return screen;
}

static const Choice *keyed(const Screen *screen, char key) {
    int index = screen_choice_keyed(screen, (const char[]){key, '\0'});
    assert_true(index >= 0);
    return screen_choice_at(screen, index);
}

// The choices after these keys, none of which may play the turn.
static Screen *after_keys(const Duel *duel, const char *keys) {
    Picker picker = {0};
    for (; *keys; keys++) {
        g_autoptr(Screen) screen = choices_of(duel, &picker);
        const char *command = keyed(screen, *keys)->command;
        assert_true(command && g_str_has_prefix(command, "/shape "));
        assert_true(picker_command(&picker, "shape", command + strlen("/shape ")));
    }
    return choices_of(duel, &picker);
}

static Action action_in(const Duel *duel, const Choice *choice) {
    Action played;
    assert_true(choice->command && g_str_has_prefix(choice->command, "/play "));
    assert_true(offers_decode(choice->command + strlen("/play "), duel->mode, rules(), &played));
    assert_int_equal(duel_check(rules(), duel, SIDE_A, &played).kind, REFUSAL_NONE);
    return played;
}

static MoveSet moves_in(const Duel *duel, const Screen *screen) {
    MoveSet moves = 0;
    list_each(Choice, choice, screen->choices) {
        assert_true(choice->command || choice->detail);
        if (choice->command && g_str_has_prefix(choice->command, "/play "))
            moves |= move_bit(action_in(duel, choice).move);
    }
    return moves;
}

static void expect_all_in_two_presses(const Duel *duel, const char *keys) {
    g_autoptr(Screen) first = after_keys(duel, "");
    MoveSet reached = moves_in(duel, first);
    for (int i = 0; duel->champion[SIDE_A].away == 0 && keys[i]; i++) {
        const Choice *choice = screen_choice_at(first, i);
        assert_int_equal(choice->key, keys[i]);
        if (choice->command && g_str_has_prefix(choice->command, "/shape ")) {
            g_autoptr(Screen) second = after_keys(duel, (const char[]){keys[i], '\0'});
            reached |= moves_in(duel, second);
        }
    }
    Action options[MAX_OPTIONS];
    for (int i = duel_options(rules(), duel, SIDE_A, options); i > 0; i--)
        assert_true(moves_have(reached, options[i - 1].move));
}

TEST(keys_never_move_and_every_option_is_two_presses_away) {
    static const char *const KEYS[MODE_COUNT] = {"1234567890-QWERDA", "123456789PBQWERADF"};
    Rng rng = {16};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        for (int kit = 0; kit < rules()->kit_count; kit++) {
            Duel duel =
                duel_new(rules(), mode, (Entrant[]){{kit}, {(kit + 1) % rules()->kit_count}});
            for (int turn = 0; turn < 25 && !duel_is_over(&duel); turn++) {
                expect_all_in_two_presses(&duel, KEYS[mode]);
                Action actions[] = {any_action(&duel, SIDE_A, &rng),
                                    any_action(&duel, SIDE_B, &rng)};
                duel_advance(rules(), &duel, actions, NULL);
            }
        }
    }
}

TEST(a_main_a_sub_and_a_combo_take_three_presses) {
    Scenario start = scenario(MODE_INTENT, "");
    g_autoptr(Screen) screen = after_keys(&start.duel, "8D");
    Action all_in = action_in(&start.duel, keyed(screen, '4'));
    assert_int_equal(all_in.move, intent_move(MAIN_ALL_IN, SUB_DODGE_READY));
    assert_int_equal(action_skills(&all_in) & (CAST_Q1 | CAST_IGNITE), CAST_Q1 | CAST_IGNITE);
}

TEST(saving_skills_leaves_basic_attacks) {
    Scenario start = scenario(MODE_INTENT, "");
    g_autoptr(Screen) screen = after_keys(&start.duel, "A");
    Action trade = action_in(&start.duel, keyed(screen, '3'));
    Action guard = action_in(&start.duel, keyed(screen, '6'));
    assert_int_equal(action_skills(&trade), CAST_AA | CAST_SECOND_AA);
    assert_true(guard.has_combo && guard.length == 0);
}

TEST(a_counter_that_can_never_land_is_not_offered) {
    Scenario start = scenario(MODE_INTENT, "");
    g_autoptr(Screen) poke_ready = after_keys(&start.duel, "7");
    g_autoptr(Screen) bare = after_keys(&start.duel, "Q");
    g_autoptr(Screen) baited = after_keys(&start.duel, "Q0");
    assert_null(keyed(poke_ready, '5')->command);
    assert_null(keyed(bare, '5')->command);
    assert_true(keyed(baited, '5')->damage > 0);
}

TEST(ignite_is_previewed_as_all_that_it_burns) {
    Scenario duel = after(MODE_TACTICS, "", "MV_FWD", "WAIT");
    g_autoptr(Screen) screen = after_keys(&duel.duel, "");
    play(&duel, "IGNITE", "WAIT");
    while (B(duel).burn > 0)
        play(&duel, "WAIT", "WAIT");
    assert_true(keyed(screen, 'D')->damage > 0);
    assert_int_equal(keyed(screen, 'D')->damage, B(duel).max_hp - B(duel).hp);
}

TEST(a_key_is_found_on_any_keyboard) {
    Scenario start = scenario(MODE_TACTICS, "");
    g_autoptr(Screen) screen = after_keys(&start.duel, "");
    const char *const forms[] = {"q", "ㅂ", "ㅃ", "Ｑ"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_int_equal(screen_choice_at(screen, screen_choice_keyed(screen, forms[i]))->key, 'Q');
}

TEST(the_bar_and_the_timeline_agree_with_the_rules) {
    Scenario duel = after(MODE_TACTICS, "", "Q1 stay", "WAIT");
    View view = view_of(&duel.duel, SIDE_A);
    g_autoptr(Screen) screen = blank();
    const Block *fighter = fighter_show(screen, rules(), &view, OWN, "You");
    assert_int_equal(g_array_index(fighter->fighter.abilities, AbilityIcon, SPELL_Q).readiness,
                     READINESS_RECAST);
    field_show_timeline(screen, rules(), &view, NULL);
    int back_in = 0;
    list_each(Moment, moment, screen_find(screen, BLOCK_TIMELINE)->timeline.moments)
        back_in = g_str_equal(moment->id, "Q") ? moment->ahead : back_in;
    for (; back_in > 0; back_in--) {
        assert_string_equal(refusal(&duel, "Q1 stay"), "cooldown");
        play(&duel, "WAIT", "WAIT");
    }
    assert_string_equal(refusal(&duel, "Q1 stay"), "none");
}

TEST(beats_come_in_the_order_of_the_turn) {
    Scenario duel = scenario(MODE_TACTICS, "");
    Duel before = duel.duel;
    play(&duel, "W1", "Q1 stay");
    Episode episode = episode_of(rules(), &before, &duel.turn, &duel.duel, SIDE_A);
    g_autoptr(Screen) screen = blank();
    field_show_beats(screen, &episode);
    const char *kinds = NULL;
    list_each(Beat, beat, screen_find(screen, BLOCK_BEATS)->beats.list)
        kinds = join(screen->voice, kinds, " ", beat->kind);
    assert_true(g_str_has_prefix(kinds, "cast cast hit shielded absorbed"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(keys_never_move_and_every_option_is_two_presses_away),
        RUN(a_main_a_sub_and_a_combo_take_three_presses),
        RUN(saving_skills_leaves_basic_attacks),
        RUN(a_counter_that_can_never_land_is_not_offered),
        RUN(ignite_is_previewed_as_all_that_it_burns),
        RUN(a_key_is_found_on_any_keyboard),
        RUN(the_bar_and_the_timeline_agree_with_the_rules),
        RUN(beats_come_in_the_order_of_the_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
