// The coach and the read panel. The master's analysis is slow here, so each match is a few turns.
#include "ai/style.h"
#include "game/match.h"
#include "screen/views/advice.h"
#include "screen/views/board.h"
#include "screen/views/coach.h"
#include "screen/views/read.h"
#include "screen/views/styles.h"
#include "support/fixture.h"

// Each side plays one action over and over.
static Match *match_of(Mode mode, const char *setup, const char *own, const char *enemy,
                       int turns) {
    Match *match = match_new(game(), &(MatchPlan){.mode = mode});
    Duel start = scenario(mode, setup).duel;
    match_start_from(match, &start);
    while (match_length(match) < turns) {
        Played played = match_resolve(match, (Action[]){action(mode, own), action(mode, enemy)});
        match_append(match, &played);
    }
    return match;
}

static const char *text_on(const Screen *screen) {
    const char *text = NULL;
    for (unsigned i = 0; i < screen->blocks->len; i++)
        list_each(Line, line, screen_block_at(screen, i)->lines)
            text = join(screen->voice, text, "\n", line->text);
    return text;
}

static void expect_shown(const Screen *screen, const char *pattern) {
    if (!g_regex_match_simple(pattern, text_on(screen), 0, 0))
        fail_msg("no %s in:\n%s", pattern, text_on(screen));
}

static Screen *english_screen(void) { return screen_new(game_voice(game(), LANGUAGE_EN)); }

TEST(a_fault_names_both_combos_its_reason_and_what_the_enemy_did) {
    g_autofree char *setup =
        g_strdup_printf("'b':{'hp':20,'cs':%d}", rules()->pace[MODE_INTENT].cs_target - 1);
    g_autoptr(Match) match = match_of(MODE_INTENT, setup, "dodge", "farm", 1);
    g_auto(Review) review = review_of(memoir_of(match, SIDE_A));
    g_autoptr(Screen) screen = english_screen();
    coach_show_turns(screen, &review);
    assert_true(review.verdicts[0].grade > GRADE_GOOD);
    expect_shown(screen, "Dodge was .*; .* \\(.+\\) was better\\. Against .+: .+");
    expect_shown(screen, "(In fact they chose|they did choose) Farm");
}

TEST(the_reasons_for_a_fault_account_for_its_size) {
    g_autoptr(Match) match = match_of(MODE_TACTICS, "", "WAIT", "WAIT", 3);
    g_auto(Review) review = review_of(memoir_of(match, SIDE_A));
    int faults = 0;
    for (const Verdict *verdict = review.verdicts; verdict < review.verdicts + 3; verdict++) {
        float shown = 0;
        for (int i = 0; i < verdict->gain_count; i++)
            shown += verdict->gains[i].worth;
        faults += verdict->grade > GRADE_GOOD;
        assert_true(verdict->grade == GRADE_GOOD || verdict->loss <= shown);
    }
    assert_true(faults > 0);
}

TEST(a_repetitive_loss_is_not_called_sound_and_its_faults_can_be_jumped_to) {
    g_autoptr(Match) match = match_of(MODE_INTENT, "", "defend", "farm", 5);
    g_auto(Review) review = review_of(memoir_of(match, SIDE_A));
    g_autoptr(Screen) screen = english_screen();
    assert_true(review.verdicts[3].grade > GRADE_GOOD || advice_is_moot(&review.verdicts[3]));
    assert_true(review.verdicts[4].grade > GRADE_GOOD || advice_is_moot(&review.verdicts[4]));
    assert_true(review.verdicts[3].repeats + review.verdicts[4].repeats > 0);
    coach_offer_jumps(screen, &review);
    assert_true(g_str_has_prefix(screen_choice_at(screen, 0)->command, "/turn "));
}

TEST(the_read_shows_evidence_and_odds_only_for_a_style_that_was_named) {
    g_autoptr(Match) match = match_of(MODE_INTENT, "", "farm", "defend", 3);
    Memoir memoir = memoir_of(match, SIDE_A);
    g_autoptr(Screen) unnamed = english_screen();
    g_autoptr(Screen) named = english_screen();
    read_draw(unnamed, &memoir, NULL);
    expect_shown(unnamed, "you farmed: Defend 2");
    assert_null(strchr(text_on(unnamed), '%'));
    read_draw(named, &memoir, style_find(brain(), "mimic"));
    expect_shown(named, "you farmed: Farm \\d+%");
}

TEST(every_style_has_a_name_and_tells_and_one_with_no_text_is_told_by_its_table) {
    g_autoptr(Screen) screen = english_screen();
    Voice *voice = screen->voice;
    for (const Style *style = brain()->styles; style < brain()->styles + brain()->style_count;
         style++) {
        assert_non_null(style_about(voice, style->id));
        assert_non_null(
            json_object_get(voice->catalogue, format(voice, "bot.%s.tells", style->id)));
    }
    Style modded = {.id = "hermit",
                    .tendency[MODE_INTENT][WHEN_DEFAULT] = {[MAIN_POKE] = 1, [MAIN_FARM] = 3}};
    style_tells(voice, &modded, MODE_INTENT, screen_text(screen, ROLE_MAIN, NULL)->lines);
    assert_string_equal(style_name(voice, modded.id), "hermit");
    expect_shown(screen, "otherwise: Farm 75%, Poke 25%");
}

TEST(a_result_says_when_both_fell) {
    const char *setup = "'a':{'hp':1,'cs':2},'b':{'hp':1}";
    g_autoptr(Match) match = match_of(MODE_INTENT, setup, "trade", "trade", 1);
    g_autoptr(Screen) screen = english_screen();
    Memoir memoir = memoir_of(match, SIDE_B);
    board_result(screen, &memoir);
    expect_shown(screen, "both fell on turn 1, and they had more CS");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_fault_names_both_combos_its_reason_and_what_the_enemy_did),
        RUN(the_reasons_for_a_fault_account_for_its_size),
        RUN(a_repetitive_loss_is_not_called_sound_and_its_faults_can_be_jumped_to),
        RUN(the_read_shows_evidence_and_odds_only_for_a_style_that_was_named),
        RUN(every_style_has_a_name_and_tells_and_one_with_no_text_is_told_by_its_table),
        RUN(a_result_says_when_both_fell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
