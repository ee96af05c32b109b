// Techniques: when they come into play, and that the duel's properties hold with them.
#include "content/modes/technique_data.h"
#include "content/state_json.h"
#include "content/turn_json.h"
#include "core/duel/view.h"
#include "support/invariants.h"
#include "support/lab.h"
#include "text/modes/technique.h"

// Whether a rider with this trigger fires on the last of these turns, each "a's / b's".
static bool fires(const char *trigger, const char *turns) {
    g_autofree char *edits =
        g_strdup_printf("'techniques': [{'id': 't', 'effects': {'energy': 1}, %s}]", trigger);
    g_auto(Lab) lab = lab_open(MODE_INTENT, edits);
    g_auto(GStrv) each = g_strsplit(turns, ", ", -1);
    A(lab).hp = 420;
    A(lab).energy = 150;
    B(lab).hp = 420;
    for (char **turn = each; *turn; turn++) {
        g_auto(GStrv) pair = g_strsplit(*turn, " / ", 2);
        lab_play(&lab, pair[0], pair[1]);
    }
    bool told = turn_find(&lab.turn, EVENT_TECHNIQUE, SIDE_A) != NULL;
    assert_int_equal(told, turn_find(&lab.turn, EVENT_ENERGISED, SIDE_A) != NULL);
    return told;
}

TEST(a_rider_fires_on_its_trigger_and_not_otherwise) {
    static const char *const CASES[][3] = {
        {"'on': ['dodge', 'farm']", "farm zone / poke", "poke / farm"},
        {"'on': ['bait']", "defend bait / farm", "defend / farm"},
        {"'on': ['farm', 'zone']", "farm zone / farm", "poke zone / farm"},
        {"'against': ['trade']", "farm / trade", "trade / farm"},
        {"'when': 'lands'", "poke / farm", "poke / dodge"},
        {"'when': 'lands'", "dodge bait / trade", "dodge bait / farm"},
        {"'when': 'struck'", "farm / poke", "dodge / poke"},
        {"'when': 'unhurt'", "dodge / poke", "farm / poke"},
        {"'when': 'repeats'", "farm / farm, farm zone / farm", "dodge / farm, farm / farm"},
        {"'when': 'matches'", "dodge / dodge", "dodge / farm"},
        {"'when': 'low'", "farm / trade E1", "farm / trade AA"},
        {"'when': 'foe_low'", "trade E1 / farm", "trade AA / farm"},
        {"'when': 'behind'", "dodge / farm", "farm / farm"},
        {"'every': 2", "farm / farm, farm / farm", "farm / farm"},
        {"'until': 1", "farm / farm", "farm / farm, farm / farm"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        if (!fires(CASES[i][0], CASES[i][1]) || fires(CASES[i][0], CASES[i][2]))
            fail_msg("%s", CASES[i][0]);
}

TEST(a_riders_turns_begin_with_the_next) {
    g_auto(Lab) lab = lab_open(MODE_INTENT, "'techniques': [{'id': 't', 'on': ['dodge'], 'effects':"
                                            " {'shield': {'percent': 20, 'turns': 1}}}]");
    lab_play(&lab, "dodge", "farm");
    lab_play(&lab, "farm", "trade E1");
    lab_play(&lab, "farm", "trade E1");
    assert_int_equal(A(lab).hp, 900);
}

TEST(a_rider_can_kill_but_the_fallen_have_none) {
    for (int hp = 100; hp <= 101; hp++) {
        g_auto(Lab) lab = lab_open(MODE_INTENT, "'techniques': [{'id': 't', 'when': 'struck', "
                                                "'effects': {'damage': 3}}]");
        A(lab).hp = (int16_t)hp;
        B(lab).hp = 30;
        lab_play(&lab, "farm", "trade E1");
        assert_int_equal(lab.duel.winner, hp == 100 ? SIDE_B : SIDE_A);
    }
}

TEST(a_technique_changes_a_skill_from_what_it_was) {
    g_auto(Lab) lab = lab_open(MODE_INTENT, "'techniques': [{'id': 't', 'skill': 'Q1', 'cost': 15, "
                                            "'cooldown': -2, 'effects': {'cs': 1}}]");
    lab_play(&lab, "poke Q1", "dodge");
    lab_play(&lab, "poke Q1", "dodge");
    assert_int_equal(A(lab).energy, 200 - 2 * 35);
    assert_int_equal(A(lab).cs, 2);
}

TEST(a_technique_that_could_not_work_is_refused) {
    static const char *const CASES[][2] = {
        {"'on': ['dance']", "techniques[0].on[0]"},
        {"'effects': {'trap': {'percent': 1, 'turns': 1}}", "needs a technique with a \"skill\""},
        {"'effects': {'heal': [1, 2]}", "has one amount"},
        {"'skill': 'W1', 'effects': {'slow': true}", "does not suit"},
        {"'skill': 'Q1', 'effects': {'damage': 1}", "does not suit"},
        {"'skill': 'Q1', 'cost': -21", "does not suit"},
        {"'skill': 'R', 'cost': 1", "does not suit"},
        {"'sense': 'main', 'when': 'lands'", "techniques[0].when"},
        {"'sense': 'main', 'effects': {'heal': 1}", "effects: is not a known key"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *edits = g_strdup_printf("'techniques': [{'id': 't', %s}]", CASES[i][0]);
        g_autofree char *fault = lab_fault(edits);
        if (!strstr(fault, CASES[i][1]))
            fail_msg("%s", fault);
    }
}

static void expect_text(Language language, bool theirs, const char *quoted, const char *expected) {
    g_autofree char *text = g_strdelimit(g_strdup(quoted), "'", '"');
    g_autoptr(json_t) json = json_loads(text, 0, NULL);
    g_autoptr(Voice) voice = game_voice(game(), language);
    Node root = document_open("technique", json);
    Technique technique = technique_read(root);
    assert_true(document_close(root, NULL));
    assert_string_equal(describe_technique(voice, &technique, theirs), expected);
}

TEST(a_techniques_text_is_made_from_its_data) {
    const char *rider = "{'id': 't', 'on': ['dodge'], 'against': ['poke', 'trade'], 'when': 'low',"
                        " 'effects': {'heal': 1.5, 'cs': 4}}";
    expect_text(
        LANGUAGE_EN, false, rider,
        "On Dodge, against Trade or Poke, while your HP is under a third: heal 1.5% HP, +4 CS.");
    expect_text(LANGUAGE_EN, true, rider,
                "On their Dodge, against your Trade or Poke, while their HP is under a third: they "
                "heal 1.5% HP, they gain 4 CS.");
    expect_text(LANGUAGE_KO, false, rider,
                "내가 회피, 상대가 딜교·견제일 때, 내 HP가 3분의 1 미만이면: HP 1.5% 회복, CS +4.");
    expect_text(LANGUAGE_EN, false, "{'id': 't', 'skill': 'Q1', 'cost': 10, 'cooldown': -1}",
                "Your Q1: comes back 1 turn sooner, costs 10 more energy.");
    expect_text(LANGUAGE_EN, false, "{'id': 't', 'sense': 'whether', 'of': ['all_in'], 'every': 2}",
                "Every 2 turns: you know beforehand whether they chose All-in.");
}

// Every champion with as many of the game's techniques as it can hold. Free them.
static DuelRules *learned_rules(Rng *rng) {
    const Content *content = game()->content;
    g_autoptr(json_t) edits = json_object();
    for (int number = 0; number < content->duel.kit_count; number++) {
        Kit kit = content->duel.kits[MODE_INTENT][number];
        json_t *list = json_array();
        while (kit.technique_count < MAX_TECHNIQUES) {
            int i = rng_below(rng, content->gauntlet.technique_count);
            if (!kit_suits(&kit, &content->gauntlet.techniques[i]))
                continue;
            kit_learn(&kit, &content->gauntlet.techniques[i]);
            json_array_append(list, json_array_get(content->gauntlet.technique_source, (size_t)i));
        }
        g_autofree char *path = g_strdup_printf("champions/%s.json", kit.id);
        json_put(edits, path, json_pack("{so}", "techniques", list));
    }
    g_autoptr(json_t) source = json_overridden(content->duel_source, edits);
    DuelRules *learned = g_new0(DuelRules, 1);
    Node root = document_open("rules", source);
    duel_data_read(root, learned);
    assert_true(document_close(root, NULL));
    return learned;
}

typedef void TurnCheck(const DuelRules *in_force, const Duel *before, const Action *actions,
                       const Duel *after);

static void on_every_turn(int rule_sets, TurnCheck *check) {
    Rng rng = {1};
    while (rule_sets-- > 0) {
        g_autofree DuelRules *learned = learned_rules(&rng);
        int kits = learned->kit_count;
        for (int pairing = 0; pairing < kits * kits; pairing++) {
            const Entrant entrants[] = {{.kit = pairing / kits}, {.kit = pairing % kits}};
            for (Duel duel = duel_new(learned, MODE_INTENT, entrants); !duel_is_over(&duel);) {
                Duel before = duel;
                Action actions[SIDE_COUNT];
                for_each_side(side) {
                    Action options[MAX_OPTIONS];
                    int count = duel_options(learned, &duel, side, options);
                    actions[side] = options[rng_below(&rng, count)];
                }
                duel_advance(learned, &duel, actions, NULL);
                check(learned, &before, actions, &duel);
            }
        }
    }
}

static void check_mirror(const DuelRules *in_force, const Duel *before, const Action *actions,
                         const Duel *after) {
    Duel mirror = duel_mirrored(before);
    Duel expected = duel_mirrored(after);
    Turn turn;
    duel_advance(in_force, &mirror, (const Action[]){actions[SIDE_B], actions[SIDE_A]}, &turn);
    assert_null(invariants_broken(in_force, before, after));
    assert_memory_equal(mirror.champion, expected.champion, sizeof mirror.champion);
    assert_int_equal(mirror.winner, expected.winner);
    // The table's code and percents are those of the standard rules.
    const Exchange *table = &rules()->intent.exchange[actions[SIDE_B].move][actions[SIDE_A].move];
    assert_int_equal(turn.outcome, table->outcome);
    for_each_side(side)
        assert_int_equal(turn.of[side].percent, table->percent[side]);
}

TEST(the_mirror_the_invariants_and_the_table_hold) { on_every_turn(40, check_mirror); }

static json_t *all_that_a_gets(const DuelRules *in_force, Duel duel, Action a, Action b) {
    Turn turn;
    duel_advance(in_force, &duel, (const Action[]){a, b}, &turn);
    View view = view_of(&duel, SIDE_A);
    Turn seen = turn_seen_by(&turn, SIDE_A);
    return json_pack("[oo]", state_to_json(&view.known, in_force),
                     turn_to_json(&seen, MODE_INTENT, in_force));
}

static int secrets_compared;

static void check_secrecy(const DuelRules *in_force, const Duel *before, const Action *actions,
                          const Duel *after) {
    Move move = actions[SIDE_B].move;
    const Action counters[] = {action_with_skills(move, CAST_Q1),
                               action_with_skills(move, CAST_AA)};
    (void)after;
    if (in_force->intent.exchange[actions[SIDE_A].move][move].casts[SIDE_B] ||
        duel_check(in_force, before, SIDE_B, &counters[0]).kind != REFUSAL_NONE)
        return;
    g_autoptr(json_t) one = all_that_a_gets(in_force, *before, actions[SIDE_A], counters[0]);
    g_autoptr(json_t) other = all_that_a_gets(in_force, *before, actions[SIDE_A], counters[1]);
    assert_true(json_equal(one, other));
    secrets_compared++;
}

TEST(a_counter_that_never_fired_stays_secret) {
    on_every_turn(8, check_secrecy);
    assert_true(secrets_compared > 200);
}

TEST(tactics_mode_is_untouched) {
    Rng rng = {2};
    g_autofree DuelRules *learned = learned_rules(&rng);
    assert_memory_equal(learned->kits[MODE_TACTICS], rules()->kits[MODE_TACTICS],
                        sizeof learned->kits[MODE_TACTICS]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_rider_fires_on_its_trigger_and_not_otherwise),
        RUN(a_riders_turns_begin_with_the_next),
        RUN(a_rider_can_kill_but_the_fallen_have_none),
        RUN(a_technique_changes_a_skill_from_what_it_was),
        RUN(a_technique_that_could_not_work_is_refused),
        RUN(a_techniques_text_is_made_from_its_data),
        RUN(the_mirror_the_invariants_and_the_table_hold),
        RUN(a_counter_that_never_fired_stays_secret),
        RUN(tactics_mode_is_untouched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
