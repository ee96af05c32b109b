#include "content/action_json.h"
#include "support/fixture.h"
#include "text/parse/keyboard.h"
#include "text/reply.h"

#define ARCHER "'a':{'champion':'archer'}"
#define SHADE "'a':{'champion':'shade'}"
#define BRUTE "'a':{'champion':'brute'}"

static Reading read_in(Mode mode, const char *setup, const char *text) {
    View view = {scenario(mode, setup).duel, SIDE_A};
    return parser_read(game_parser(game()), rules(), &view, text, NULL);
}

static void expect(ReadingKind kind, Mode mode, const char *setup, const char *text,
                   const char *words) {
    Reading reading = read_in(mode, setup, text);
    Action meant = action(mode, words);
    g_autoptr(json_t) first = action_to_json(reading.candidates, mode, rules());
    if (reading.kind != kind || memcmp(reading.candidates, &meant, sizeof meant) != 0)
        fail_msg("\"%s\" is of kind %d: %s", text, reading.kind, json_to_text(first));
}

static void plays(Mode mode, const char *setup, const char *text, const char *words) {
    expect(READING_SURE, mode, setup, text, words);
}

static void offers(Mode mode, const char *setup, const char *text, const char *words) {
    expect(READING_UNSURE, mode, setup, text, words);
}

static void plays_nothing(Mode mode, const char *text) {
    if (read_in(mode, "", text).kind == READING_SURE)
        fail_msg("\"%s\" is played", text);
}

TEST(chat_reports_wishes_and_unmarked_questions_play_nothing) {
    const char *either[] = {"good shot",         "so close", "굿 딜교",   "집에 가고 싶다",
                            "물 좀 마시고 올게", "Q damage", "올인 가능", "potion heal amount",
                            "farm or poke",      "resign",   "yes",       "again"};
    for (size_t i = 0; i < G_N_ELEMENTS(either); i++)
        for (Mode mode = 0; mode < MODE_COUNT; mode++)
            plays_nothing(mode, either[i]);
    plays_nothing(MODE_INTENT, "back");
}

TEST(a_second_thought_wins) {
    plays(MODE_TACTICS, "", "Q left, no wait, right", "Q1 right");
    plays(MODE_TACTICS, "", "dodge right I mean left", "MV_DODGE left");
    plays(MODE_TACTICS, "", "왼쪽으로 큐 아니 오른쪽", "Q1 right");
    plays(MODE_INTENT, "", "all in... actually farm", "farm");
    plays(MODE_INTENT, "", "견제 아니 방어", "defend");
    plays_nothing(MODE_INTENT, "all in, no wait");
}

TEST(the_other_keyboard_layout_is_read) {
    g_autofree char *jamo = keyboard_switch("Dkswdk Tkdnj");
    g_autofree char *hangul = g_utf8_normalize(jamo, -1, G_NORMALIZE_NFC);
    assert_string_equal(hangul, "앉아 싸워");
    assert_null(keyboard_switch("hello"));
    plays(MODE_INTENT, "", "qkddj", "defend");
    plays(MODE_INTENT, "", "ㄹㅁ그", "farm");
    plays(MODE_TACTICS, "", "dhfmsWhrdmfh vlgo", "MV_DODGE right");
}

TEST(dictation_and_spelling_by_ear_are_read) {
    plays(MODE_TACTICS, "", "queue write", "Q1 right");
    plays(MODE_TACTICS, "", "double you", "W1");
    plays(MODE_TACTICS, "", "더블 유", "W1");
    Reading heard = read_in(MODE_TACTICS, "", "reecawll");
    assert_true(heard.count > 0 && heard.candidates[0].move == ACT_RECALL);
    heard = read_in(MODE_INTENT, "", "뱡어하자");
    assert_true(heard.count > 0 && intent_main(heard.candidates[0].move) == MAIN_DEFEND);
}

TEST(letters_that_match_nothing_are_not_guessed_at) {
    assert_int_equal(read_in(MODE_INTENT, "", "asdf").count, 0);
}

TEST(a_bare_no_inside_a_clause_is_only_offered) {
    assert_int_equal(read_in(MODE_TACTICS, "", "potion no recall").kind, READING_UNSURE);
}

TEST(no_direction_is_filled_in_while_a_word_is_left_over) {
    plays(MODE_TACTICS, "", "throw q", "Q1 stay");
    plays_nothing(MODE_TACTICS, "throw q widdershins");
    assert_int_equal(read_in(MODE_TACTICS, "", "throw q widdershins").count, MAX_CANDIDATES);
}

TEST(a_clause_that_means_nothing_is_named_and_the_rest_offered) {
    offers(MODE_INTENT, "", "zebras quibble, farm", "farm");
    assert_non_null(
        strstr(read_in(MODE_INTENT, "", "farm and juggle pineapples").ignored, "pineapples"));
}

TEST(a_combo_takes_a_main_that_is_legal) {
    plays(MODE_INTENT, "", "평 평 점화", "all_in AA AA IGNITE");
    plays(MODE_INTENT, "'a':{'cooldowns':{'Q':2}}", "평 평 점화", "trade AA AA IGNITE");
}

TEST(a_skill_that_would_never_be_cast_is_not_accepted) {
    offers(MODE_INTENT, "", "점화 걸고 튀어", "trade IGNITE");
    plays_nothing(MODE_INTENT, "defend with q");
}

TEST(a_bare_key_is_the_recast_that_is_open) {
    Scenario marked = after(MODE_TACTICS, "'a':{'cell':2},'b':{'cell':3}", "Q1 stay", "WAIT");
    View view = view_of(&marked.duel, SIDE_A);
    assert_int_equal(parser_read(game_parser(game()), rules(), &view, "q", NULL).candidates[0].move,
                     ACT_Q2);
}

TEST(each_champion_has_words_of_its_own) {
    plays(MODE_TACTICS, ARCHER, "shoot an arrow to the left", "Q1 left");
    plays(MODE_TACTICS, ARCHER, "오른쪽에 덫 깔아", "W1 right");
    offers(MODE_TACTICS, ARCHER, "lay a trap", "W1 left");
    plays(MODE_INTENT, ARCHER, "set a trap", "defend W1");
    plays(MODE_TACTICS, SHADE, "clone behind him", "W1 back");
    plays(MODE_TACTICS, SHADE, "분신이랑 자리 바꿔", "W2");
    plays(MODE_TACTICS, BRUTE, "pull him in", "Q1 stay");
    plays(MODE_INTENT, BRUTE, "hook then spin", "trade Q1 E1");
    plays(MODE_INTENT, BRUTE, "grab some cs", "farm");
    plays_nothing(MODE_TACTICS, "lay a trap on the left");
}

TEST(the_enemys_skills_are_threats) {
    plays(MODE_TACTICS, "'b':{'champion':'brute'}", "dodge the hook to the right",
          "MV_DODGE right");
}

TEST(a_word_for_an_effect_finds_only_a_skill_that_has_it) {
    plays(MODE_TACTICS, BRUTE, "shield", "W1");
    plays(MODE_INTENT, ARCHER, "shield", "defend");
    offers(MODE_TACTICS, ARCHER, "slow him", "R");
    assert_int_equal(read_in(MODE_TACTICS, ARCHER, "shield").kind, READING_NO_SKILL);
    assert_int_equal(read_in(MODE_TACTICS, SHADE, "쉴드 켜").kind, READING_NO_SKILL);
}

TEST(an_answer_is_the_whole_sentence) {
    const struct {
        const char *text;
        Answer answer;
    } cases[] = {{"Yes please!", ANSWER_YES},
                 {"ㅇㅇ", ANSWER_YES},
                 {"no", ANSWER_BACK},
                 {"don't resign", ANSWER_BACK},
                 {"yes, I give up", ANSWER_RESIGN},
                 {"항복할게요", ANSWER_RESIGN},
                 {"play again", ANSWER_AGAIN},
                 {"yes, farm", ANSWER_NONE},
                 {"back off", ANSWER_NONE},
                 {"resign?", ANSWER_NONE},
                 {"yesterday", ANSWER_NONE},
                 {"", ANSWER_NONE}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        if (parser_answer(game_parser(game()), cases[i].text) != cases[i].answer)
            fail_msg("\"%s\" is misread", cases[i].text);
}

TEST(jamo_width_case_and_decomposition_change_nothing) {
    g_autofree char *decomposed = g_utf8_normalize("왼쪽으로 음파", -1, G_NORMALIZE_NFD);
    const char *forms[] = {decomposed, "왼쪽 ㅂ", "Ｑ ＬＥＦＴ", "q LeFt", "왼쪽q"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        plays(MODE_TACTICS, "", forms[i], "Q1 left");
}

TEST(a_second_q_is_q2) {
    plays(MODE_INTENT, "", "큐평큐", "trade Q1 AA Q2");
    plays(MODE_INTENT, "", "q auto q", "trade Q1 AA Q2");
}

TEST(broken_and_overlong_text_is_refused) {
    g_autofree char *longest = g_strnfill(MAX_SENTENCE_CHARACTERS, 'q');
    g_autofree char *longer = g_strnfill(MAX_SENTENCE_CHARACTERS + 1, 'q');
    assert_int_equal(read_in(MODE_INTENT, "", "farm \xEA\xB0").kind, READING_BROKEN);
    assert_int_not_equal(read_in(MODE_INTENT, "", longest).kind, READING_TOO_LONG);
    assert_int_equal(read_in(MODE_INTENT, "", longer).kind, READING_TOO_LONG);
}

static void expect_reply(const char *setup, const char *text, const char *part) {
    g_autoptr(Voice) voice = game_voice(game(), LANGUAGE_EN);
    View view = {scenario(MODE_INTENT, setup).duel, SIDE_A};
    Reading reading = read_in(MODE_INTENT, setup, text);
    const char *reply = reply_to(voice, rules(), &view, &reading);
    if (!strstr(reply, part))
        fail_msg("\"%s\" got \"%s\"", text, reply);
}

TEST(questions_and_refusals_are_answered_from_the_view) {
    expect_reply("'a':{'cooldowns':{'Q':2}}", "poke with q", "Q is back in 2 turns");
    expect_reply("'b':{'cooldowns':{'E':2}}", "what are his cooldowns?", "E(2)");
    expect_reply("'b':{'hp':10}", "can I kill?", "Yes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(chat_reports_wishes_and_unmarked_questions_play_nothing),
        RUN(a_second_thought_wins),
        RUN(the_other_keyboard_layout_is_read),
        RUN(dictation_and_spelling_by_ear_are_read),
        RUN(letters_that_match_nothing_are_not_guessed_at),
        RUN(a_bare_no_inside_a_clause_is_only_offered),
        RUN(no_direction_is_filled_in_while_a_word_is_left_over),
        RUN(a_clause_that_means_nothing_is_named_and_the_rest_offered),
        RUN(a_combo_takes_a_main_that_is_legal),
        RUN(a_skill_that_would_never_be_cast_is_not_accepted),
        RUN(a_bare_key_is_the_recast_that_is_open),
        RUN(each_champion_has_words_of_its_own),
        RUN(the_enemys_skills_are_threats),
        RUN(a_word_for_an_effect_finds_only_a_skill_that_has_it),
        RUN(an_answer_is_the_whole_sentence),
        RUN(jamo_width_case_and_decomposition_change_nothing),
        RUN(a_second_q_is_q2),
        RUN(broken_and_overlong_text_is_refused),
        RUN(questions_and_refusals_are_answered_from_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
