#include "ai/bot.h"
#include "game/match.h"
#include "screen/views/transcript.h"
#include "support/fixture.h"
#include "text/describe.h"

static GHashTable *placeholders(const json_t *entry) {
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    catalogue_placeholders(entry, names);
    return names;
}

TEST(both_catalogues_have_the_same_keys_and_placeholders) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const char *key;
        json_t *entry;
        json_object_foreach(game_catalogue(game(), language), key, entry) {
            const json_t *twin = json_object_get(game_catalogue(game(), !language), key);
            g_autoptr(GHashTable) own = placeholders(entry);
            g_autoptr(GHashTable) other = placeholders(twin);
            g_autoptr(GList) names = g_hash_table_get_keys(own);
            if (!twin)
                fail_msg("only %s has %s", LANGUAGE_NAMES.all[language], key);
            for (const GList *name = names; name; name = name->next)
                if (!g_hash_table_contains(other, name->data))
                    fail_msg("only %s has {%s} in %s", LANGUAGE_NAMES.all[language],
                             (char *)name->data, key);
        }
    }
}

TEST(a_particle_fits_the_sound_before_it) {
    const char *cases[][2] = {
        {"파밍", "파밍이 파밍을 파밍은 파밍으로"},
        {"회피", "회피가 회피를 회피는 회피로"},
        {"점멸", "점멸이 점멸을 점멸은 점멸로"},
        {"Q", "Q가 Q를 Q는 Q로"},
        {"R", "R이 R을 R은 R로"},
        {"Q1", "Q1이 Q1을 Q1은 Q1로"},
        {"Q2", "Q2가 Q2를 Q2는 Q2로"},
        {"3", "3이 3을 3은 3으로"},
        {"120", "120이 120을 120은 120으로"},
        {"올인 (Q2)", "올인 (Q2)이 올인 (Q2)을 올인 (Q2)은 올인 (Q2)으로"},
        {"(Q2)", "(Q2)가 (Q2)를 (Q2)는 (Q2)로"},
    };
    g_autoptr(Voice) voice = game_voice(game(), LANGUAGE_KO);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(voice_fill(voice, "{x:이/가} {x:을/를} {x:은/는} {x:으로/로}",
                                       (const char *[]){"x", cases[i][0], NULL}),
                            cases[i][1]);
}

TEST(numbers_are_written_in_full) {
    g_autoptr(Voice) voice = game_voice(game(), LANGUAGE_EN);
    assert_string_equal(number(voice, 0), "0");
    assert_string_equal(number(voice, 1090), "1090");
    assert_string_equal(number(voice, INT64_MIN), "-9223372036854775808");
}

// Returns how many sentences it tried.
static int expect_offers_to_parse(Voice *voice, Mode mode, int kit) {
    View view = {duel_new(rules(), mode, (Entrant[]){{.kit = kit}, {0}}), SIDE_A};
    const Champion *self = view_self(&view);
    int sentences = 0;
    for (Move move = 0; move < (mode == MODE_INTENT ? INTENT_MOVES : TACTICS_MOVES); move++) {
        bool unstocked = mode == MODE_TACTICS && tactics_act(move) == ACT_BUY &&
                         tactics_item(move) >= rules()->tactics.item_count;
        bool misplaced =
            mode == MODE_TACTICS && moves_have(rules()->tactics.kits[kit].misdirected, move);
        if (unstocked || misplaced ||
            moves_have(mode == MODE_TACTICS ? rules()->tactics.kits[self->kit].absent : 0, move))
            continue;
        const char *forms[] = {describe_offer(voice, rules(), self, move),
                               describe_move(voice, rules(), self, move)};
        for (size_t i = forms[0] ? 0 : 1; i < G_N_ELEMENTS(forms); i++, sentences++) {
            Reading reading = parser_read(game_parser(game()), rules(), &view, forms[i], NULL);
            if (reading.kind != READING_SURE || reading.candidates[0].move != move ||
                *reading.ignored)
                print_error("\"%s\" is misread\n", forms[i]), sentences = INT16_MIN;
        }
    }
    return sentences;
}

// As a hint or a review names it: with its combo.
static int expect_advice_to_parse(Voice *voice, int kit) {
    View view = {duel_new(rules(), MODE_INTENT, (Entrant[]){{.kit = kit}, {0}}), SIDE_A};
    Action options[MAX_OPTIONS];
    int misread = 0;
    champion_grow(rules(), view.known.champion, MAX_LEVEL, (Passives){0});
    for (int i = duel_options(rules(), &view.known, SIDE_A, options); i-- > 0;) {
        Action advised = duel_spelled_out(rules(), &view.known, SIDE_A, options[i]);
        const char *advice = describe_action(voice, rules(), view_self(&view), &advised);
        Reading reading = parser_read(game_parser(game()), rules(), &view, advice, NULL);
        if (reading.count == 0 || reading.candidates->move != advised.move ||
            action_skills(reading.candidates) != action_skills(&advised))
            print_error("\"%s\" is misread\n", advice), misread++;
    }
    return misread;
}

TEST(advice_can_be_typed_back) {
    int misread = 0;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        g_autoptr(Voice) voice = game_voice(game(), language);
        for (int kit = 0; kit < rules()->kit_count; kit++)
            misread += expect_advice_to_parse(voice, kit);
    }
    assert_int_equal(misread, 0);
}

TEST(every_offered_sentence_parses_to_its_action) {
    int fewest = INT_MAX;
    for (int pass = 0; pass < LANGUAGE_COUNT * MODE_COUNT; pass++) {
        g_autoptr(Voice) voice = game_voice(game(), (Language)(pass / MODE_COUNT));
        for (int kit = 0; kit < rules()->kit_count; kit++) {
            int sentences = expect_offers_to_parse(voice, (Mode)(pass % MODE_COUNT), kit);
            fewest = MIN(fewest, sentences);
        }
    }
    assert_true(fewest > 40);
}

static Match *bot_match(Mode mode, uint64_t seed) {
    Match *match = match_new(game(), &(MatchPlan){mode, seed});
    for (Rng rng = {seed}; !duel_is_over(&match->now);) {
        Action actions[SIDE_COUNT];
        for_each_side(side)
            actions[side] = match_bot_action(
                match, bot_of_level((int)((seed >> side) % LEVEL_NORMAL)), side, &rng);
        Played played = match_resolve(match, actions);
        match_append(match, &played);
    }
    return match;
}

static void expect_fresh_story(const Transcript *transcript) {
    g_autoptr(GHashTable) told_on = g_hash_table_new(g_str_hash, g_str_equal);
    int turn = 0;
    for (unsigned i = 0; i < transcript->lines->len; i++) {
        const Line *line = &g_array_index(transcript->lines, Line, i);
        int last = GPOINTER_TO_INT(g_hash_table_lookup(told_on, line->text));
        turn += line->tone == TONE_HEADING;
        if (line->tone == TONE_STORY && last > 0 && turn - last <= 10)
            fail_msg("told twice: %s", line->text);
        if (strchr(line->text, '{') || g_regex_match_simple("[a-z]\\.[a-z_]{3}", line->text, 0, 0))
            fail_msg("a key shows: %s", line->text);
        g_hash_table_insert(told_on, (void *)line->text, GINT_TO_POINTER(turn));
    }
}

TEST(no_line_of_the_story_repeats_within_ten_turns) {
    for (uint64_t seed = 0; seed < 48; seed++) {
        g_autoptr(Match) match = bot_match((Mode)(seed / 24), seed);
        Memoir memoir = memoir_of(match, SIDE_A);
        Transcript transcript = {0};
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            transcript_update(&transcript, game(), language, &memoir);
            expect_fresh_story(&transcript);
        }
        transcript_clear(&transcript);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(both_catalogues_have_the_same_keys_and_placeholders),
        RUN(a_particle_fits_the_sound_before_it),
        RUN(numbers_are_written_in_full),
        RUN(advice_can_be_typed_back),
        RUN(every_offered_sentence_parses_to_its_action),
        RUN(no_line_of_the_story_repeats_within_ten_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
