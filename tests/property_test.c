// Seeded random play, over every pairing of champions.
// FEINT_MATCHES sets how many matches of each mode the invariants get.
#include "ai/bot.h"
#include "content/state_json.h"
#include "core/duel/intent/exchange.h"
#include "support/fixture.h"
#include "support/invariants.h"
#include "workshop/engine.h"

enum { MATCHES = 64 };

typedef void (*TurnCheck)(const Duel *before, const Action actions[SIDE_COUNT], const Duel *after);

static void on_every_turn(uint64_t matches, TurnCheck check) {
    for (uint64_t seed = 0; seed < matches * MODE_COUNT; seed++) {
        Rng rng = rng_stream(seed, 0);
        int kits = rules()->kit_count;
        int pairing = (int)(seed / MODE_COUNT % (uint64_t)(kits * kits));
        Entrant heroes[SIDE_COUNT] = {{pairing / kits}, {pairing % kits}};
        for_each_side(side)
            heroes[side].passives.percent[rng_below(&rng, PASSIVE_COUNT)] =
                (uint8_t)(rng_below(&rng, 2) * 40);
        for (Duel duel = duel_new(rules(), (Mode)(seed % MODE_COUNT), heroes);
             !duel_is_over(&duel);) {
            Duel before = duel;
            Action actions[SIDE_COUNT];
            for_each_side(side)
                actions[side] = any_action(&duel, side, &rng);
            duel_advance(rules(), &duel, actions, NULL);
            check(&before, actions, &duel);
        }
    }
}

static void assert_same_duel(const Duel *first, const Duel *second) {
    g_autoptr(json_t) a = state_to_json(first, rules());
    g_autoptr(json_t) b = state_to_json(second, rules());
    if (!json_equal(a, b))
        fail_msg("%s\n%s", json_to_text(a), json_to_text(b));
}

static void check_invariants(const Duel *before, const Action actions[SIDE_COUNT],
                             const Duel *after) {
    const char *broken = invariants_broken(rules(), before, after);
    if (broken)
        fail_msg("moves %d and %d broke %s", actions[SIDE_A].move, actions[SIDE_B].move, broken);
}

TEST(random_play_breaks_no_invariant) {
    const char *matches = g_getenv("FEINT_MATCHES");
    on_every_turn(matches ? g_ascii_strtoull(matches, NULL, 10) : 5000, check_invariants);
}

// The mirror is played with a report, so this also shows that listening changes nothing.
static void check_mirror(const Duel *before, const Action actions[SIDE_COUNT], const Duel *after) {
    Duel mirror = duel_mirrored(before);
    Duel expected = duel_mirrored(after);
    Turn turn;
    duel_advance(rules(), &mirror, (const Action[]){actions[SIDE_B], actions[SIDE_A]}, &turn);
    assert_same_duel(&mirror, &expected);
}

TEST(swapping_sides_mirrors_any_turn) { on_every_turn(MATCHES, check_mirror); }

TEST(swapping_sides_mirrors_all_1296_pairs) {
    const Duel start = duel_new(rules(), MODE_INTENT, NULL);
    for (Move a = 0; a < INTENT_MOVES; a++) {
        for (Move b = 0; b < INTENT_MOVES; b++) {
            const Action actions[] = {action_of(a), action_of(b)};
            Duel duel = start;
            duel_advance(rules(), &duel, actions, NULL);
            check_mirror(&start, actions, &duel);
            assert_int_equal(rules()->intent.exchange[b][a].outcome,
                             outcome_mirrored((Outcome)rules()->intent.exchange[a][b].outcome));
        }
    }
}

static void check_legal_list(const Duel *before, const Action actions[SIDE_COUNT],
                             const Duel *after) {
    (void)actions;
    (void)after;
    for (Move move = 0; move < (before->mode == MODE_INTENT ? INTENT_MOVES : TACTICS_MOVES); move++)
        if (before->mode == MODE_INTENT || tactics_act(move) != ACT_BUY ||
            tactics_item(move) < rules()->tactics.item_count)
            assert_int_equal(moves_have(duel_legal(rules(), before, SIDE_A), move),
                             duel_check(rules(), before, SIDE_A, &(Action){move}).kind ==
                                 REFUSAL_NONE);
}

TEST(the_legal_list_agrees_with_the_check) { on_every_turn(MATCHES, check_legal_list); }

static void check_round_trip(const Duel *before, const Action actions[SIDE_COUNT],
                             const Duel *after) {
    g_autoptr(json_t) json = state_to_brief_json(before, rules());
    Node root = document_open("state", json);
    Duel read = state_read(root, rules());
    assert_true(document_close(root, NULL));
    duel_advance(rules(), &read, actions, NULL);
    assert_same_duel(&read, after);
}

TEST(a_saved_state_plays_on_the_same) { on_every_turn(MATCHES / 3, check_round_trip); }

// Everything that side a is given after a turn.
static json_t *all_that_a_gets(const Duel *before, const Action actions[SIDE_COUNT],
                               bool *stayed_unseen) {
    Duel duel = *before;
    Turn turn;
    Mind mind;
    duel_advance(rules(), &duel, actions, &turn);
    *stayed_unseen = duel.champion[SIDE_B].unseen && !duel_is_over(&duel);
    if (!*stayed_unseen)
        return NULL;
    View view = view_of(&duel, SIDE_A);
    Turn seen = turn_seen_by(&turn, SIDE_A);
    json_t *all =
        json_pack("[oo]", engine_view(rules(), &view, &seen), engine_legal(rules(), &duel, SIDE_A));
    for (Move move = 0; move < TACTICS_MOVES; move++) {
        Refusal why = duel_check(rules(), &duel, SIDE_A, &(Action){move});
        json_array_append_new(all, json_pack("[ii]", why.kind, why.amount));
    }
    mind_start(&mind);
    bot_observe(&mind, brain(), before, &turn, SIDE_A);
    BotMix mix;
    bot_mix((Bot){"reactive", LEVEL_HARD}, &mind, brain(), &view, &mix);
    for (int i = 0; i < mix.count; i++)
        json_array_append_new(all, json_real(mix.chances[i]));
    return all;
}

static int secrets_compared;

static void check_secrecy(const Duel *before, const Action actions[SIDE_COUNT], const Duel *after) {
    if (!before->champion[SIDE_B].unseen || !after->champion[SIDE_B].unseen || duel_is_over(after))
        return;
    bool unseen;
    g_autoptr(json_t) real = all_that_a_gets(before, actions, &unseen);
    for (MoveSet moves = duel_legal(rules(), before, SIDE_B); moves;) {
        Move move = moves_pop(&moves);
        g_autoptr(json_t) other =
            all_that_a_gets(before, (const Action[]){actions[SIDE_A], action_of(move)}, &unseen);
        secrets_compared += unseen;
        if (unseen && !json_equal(real, other))
            fail_msg("move %d shows:\n%s\n%s", move, json_to_text(real), json_to_text(other));
    }
}

TEST(nothing_that_an_unseen_enemy_does_shows) {
    on_every_turn(4 * MATCHES, check_secrecy);
    assert_true(secrets_compared > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(random_play_breaks_no_invariant),       RUN(swapping_sides_mirrors_any_turn),
        RUN(swapping_sides_mirrors_all_1296_pairs), RUN(the_legal_list_agrees_with_the_check),
        RUN(a_saved_state_plays_on_the_same),       RUN(nothing_that_an_unseen_enemy_does_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
