// The duel in words, for every champion.
#include "content/duel_data.h"
#include "support/fixture.h"
#include "text/ability.h"
#include "text/account.h"
#include "text/describe.h"
#include "text/effects.h"
#include "text/outlook.h"
#include "text/story.h"

enum { LONGEST_MATCH = 200 };

static void expect_words(const char *text) {
    static GRegex *key;
    key = key ? key : g_regex_new("[a-z]\\.[A-Za-z_]{2}|[{}]", 0, 0, NULL);
    if (text && g_regex_match(key, text, 0, NULL))
        fail_msg("a key shows: %s", text);
}

static void expect_part(const char *text, const char *part) {
    if (!text || !strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text, part);
}

// Tells a random match in full, and returns all that was said.
static const char *tell_match(Voice *voice, const DuelRules *own, Duel duel, uint64_t seed) {
    Narrator narrator = narrator_new(seed);
    g_autoptr(GArray) lines = lines_new();
    Move seen[LONGEST_MATCH];
    for (Rng rng = {seed}; !duel_is_over(&duel);) {
        Duel before = duel;
        Action actions[] = {any_action(&duel, SIDE_A, &rng), any_action(&duel, SIDE_B, &rng)};
        Turn turn;
        duel_advance(own, &duel, actions, &turn);
        Episode episode = episode_of(own, &before, &turn, &duel, SIDE_A);
        const char *outlook = outlook_tell(voice, own, &episode.before, seen, before.turn);
        assert_non_null(outlook);
        seen[before.turn] = episode.turn.of[SIDE_B].action.move;
        lines_add(lines, TONE_PLAIN, outlook);
        story_tell(&narrator, voice, &episode, lines);
        lines_add(lines, TONE_PLAIN, account_why(voice, &episode));
        for_each_side(side) {
            lines_add(lines, TONE_PLAIN, account_ledger(voice, &episode, side));
            lines_add(
                lines, TONE_PLAIN,
                describe_action(voice, own, &before.champion[side], &episode.turn.of[side].action));
        }
    }
    narrator_clear(&narrator);
    g_autoptr(GString) all = g_string_new(NULL);
    for (unsigned i = 0; i < lines->len; i++)
        g_string_append_printf(all, "%s\n", g_array_index(lines, Line, i).text);
    return format(voice, "%s", all->str);
}

TEST(every_pairing_is_told_in_words_and_only_a_monk_fights_like_one) {
    int kits = rules()->kit_count;
    for (int pass = 0; pass < kits * kits * MODE_COUNT * LANGUAGE_COUNT; pass++) {
        g_autoptr(Voice) voice = game_voice(game(), (Language)(pass % LANGUAGE_COUNT));
        Entrant entrants[] = {{.kit = pass / 4 % kits}, {.kit = pass / 4 / kits}};
        Duel duel = duel_new(rules(), (Mode)(pass / 2 % MODE_COUNT), entrants);
        const char *told = tell_match(voice, rules(), duel, (uint64_t)pass);
        expect_words(told);
        if (entrants[0].kit > 0 && entrants[1].kit > 0)
            assert_false(
                g_regex_match_simple("Echo|Ward|[Dd]ragon|fist|음파|방호|주먹", told, 0, 0));
    }
}

TEST(a_champion_with_no_text_has_its_id_and_plain_narration) {
    g_autofree DuelRules *modded = g_memdup2(rules(), sizeof(DuelRules));
    g_autoptr(Voice) voice = game_voice(game(), LANGUAGE_EN);
    Kit *kit = &modded->kits[MODE_TACTICS][0];
    g_strlcpy(kit->id, "hermit", ID_SIZE);
    assert_string_equal(describe_champion(voice, kit), "hermit");
    const char *told = tell_match(voice, modded, duel_new(modded, MODE_TACTICS, NULL), 1);
    expect_words(told);
    assert_true(g_regex_match_simple("(use|turn on) W1\\.", told, 0, 0));
    assert_null(strstr(told, "Echo"));
}

TEST(every_ability_is_described_with_the_damage_that_it_deals) {
    for (int pass = 0; pass < rules()->kit_count * MODE_COUNT * LANGUAGE_COUNT; pass++) {
        g_autoptr(Voice) voice = game_voice(game(), (Language)(pass % LANGUAGE_COUNT));
        Duel duel = duel_new(rules(), (Mode)(pass / 2 % 2), (Entrant[]){{.kit = pass / 4}, {0}});
        const Champion *self = &duel.champion[SIDE_A];
        for (SkillSet skills = champion_kit(rules(), self)->skills % CAST_SECOND_AA; skills;) {
            const char *text = describe_ability(voice, rules(), self, (Skill)bits_pop(&skills));
            assert_non_null(text);
            expect_words(text);
        }
    }
    g_autoptr(Voice) voice = game_voice(game(), LANGUAGE_EN);
    Scenario hit = after(MODE_TACTICS, "", "Q1 stay", "WAIT");
    expect_part(describe_ability(voice, rules(), &A(hit), SKILL_Q1),
                format(voice, " %d damage", B(hit).max_hp - B(hit).hp));
}

static const char *stakes_of(Voice *voice, Mode mode, const char *words) {
    Action chosen = action(mode, words);
    return describe_stakes(voice, rules(), &(View){duel_new(rules(), mode, NULL), SIDE_A}, &chosen);
}

TEST(stakes_count_a_burn_and_leave_out_what_cannot_land) {
    g_autoptr(Voice) voice = game_voice(game(), LANGUAGE_EN);
    Scenario lit = after(MODE_TACTICS, "'a':{'cell':2}", "IGNITE", "WAIT");
    while (B(lit).burn > 0)
        play(&lit, "WAIT", "WAIT");
    expect_part(stakes_of(voice, MODE_TACTICS, "IGNITE"),
                format(voice, "%d burn", B(lit).max_hp - B(lit).hp));
    expect_part(stakes_of(voice, MODE_INTENT, "farm poke_ready"), "dmg");
    assert_null(strstr(stakes_of(voice, MODE_INTENT, "dodge poke_ready"), "dmg"));
}

static const char *outlook_of(Voice *voice, const Duel *duel, const Move *seen, int count) {
    View view = view_of(duel, SIDE_A);
    return outlook_tell(voice, rules(), &view, seen, count);
}

TEST(the_scene_is_set_with_what_matters_most) {
    g_autoptr(Voice) voice = game_voice(game(), LANGUAGE_EN);
    Scenario spent = scenario(MODE_INTENT, "'b':{'cooldowns':{'Q':2}}");
    expect_part(outlook_of(voice, &spent.duel, NULL, 0), "Their Q is down for 2 more turns.");
    Scenario dying = scenario(MODE_INTENT, "'a':{'hp':9},'b':{'cooldowns':{'Q':2}}");
    expect_part(outlook_of(voice, &dying.duel, NULL, 0), "At 9 HP, you are in their kill range.");
    Move farm = action(MODE_INTENT, "farm").move;
    Duel fresh = duel_new(rules(), MODE_INTENT, NULL);
    expect_part(outlook_of(voice, &fresh, (Move[]){0, farm, farm, farm}, 4), "3 turns running");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(every_pairing_is_told_in_words_and_only_a_monk_fights_like_one),
        RUN(a_champion_with_no_text_has_its_id_and_plain_narration),
        RUN(every_ability_is_described_with_the_damage_that_it_deals),
        RUN(stakes_count_a_burn_and_leave_out_what_cannot_land),
        RUN(the_scene_is_set_with_what_matters_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
