#include "ai/arena.h"

#include "ai/modes/mode_thinking.h"
#include "ai/vector.h"

typedef struct {
    const Brain *brain;
    const Pairing *pairing;
    Duel duel;
    Rng rng;
    SkillSet attacks[SIDE_COUNT]; // that its champion has
    MoveSet used;
    SkillSet cast;
    Tally *tally;
} Bout;

static void advance(Bout *bout, const Action actions[SIDE_COUNT], Turn *turn) {
    Tally *tally = bout->tally;
    Casts casts = duel_advance(bout->brain->rules, &bout->duel, actions, turn);
    tally->turns_with_hit += casts.any_hit;
    for_each_side(side) {
        bool attacked = (casts.cast[side] & bout->attacks[side]) != 0;
        tally->moves[actions[side].move]++;
        tally->attacks += attacked;
        tally->basic_only_attacks += attacked & (casts.cast[side] % CAST_AA == 0);
        bout->used |= move_bit(actions[side].move);
        bout->cast |= casts.cast[side];
    }
}

static Action random_action(Bout *bout, Side side) {
    return action_of(draw_uniform(&bout->rng, duel_legal(bout->brain->rules, &bout->duel, side)));
}

// The engine's top speed: the whole turn inlined, with no view built and no report made. The legal
// moves hold no secret, so random players need no view.
static inline void play_at_random(Bout *bout, Mode mode) {
    Bout local = *bout;
    while (!duel_is_over(&local.duel)) {
        Action actions[SIDE_COUNT];
        // This changes nothing, but lets the compiler drop the other mode's code.
        local.duel.mode = local.duel.champion[SIDE_A].mode = local.duel.champion[SIDE_B].mode =
            (uint8_t)mode;
        for_each_side(side)
            actions[side] = random_action(&local, side);
        advance(&local, actions, 0);
    }
    *bout = local;
}

// One copy for each mode, in which the mode is a constant.
VECTORISED __attribute__((flatten)) static void intent_at_random(Bout *bout) {
    play_at_random(bout, MODE_INTENT);
}

VECTORISED __attribute__((flatten)) static void tactics_at_random(Bout *bout) {
    play_at_random(bout, MODE_TACTICS);
}

static bool is_random(const Pairing *pairing, Side side) {
    return !pairing->guests[side] && !bot_learns(pairing->bots[side]);
}

static bool ask(Bout *bout, Side side, Mind *mind, const Turn *last, Action *action) {
    const Guest *guest = bout->pairing->guests[side];
    if (!guest) {
        *action = mind ? bot_choose(bout->pairing->bots[side], mind, bout->brain, &bout->duel, side,
                                    &bout->rng)
                       : random_action(bout, side);
        return true;
    }
    View view = view_of(&bout->duel, side);
    Turn seen = turn_seen_by(last, side);
    return guest->choose(guest->context, &view, bout->duel.turn > 0 ? &seen : 0, action);
}

// NULL for a player that needs none.
static Mind *mind_for(const Pairing *pairing, Side side, Mind *fresh) {
    if (pairing->guests[side] || is_random(pairing, side))
        return 0;
    if (pairing->minds[side])
        return pairing->minds[side];
    mind_start(fresh);
    return fresh;
}

static void play_watched(Bout *bout) {
    const Pairing *pairing = bout->pairing;
    Mind fresh[SIDE_COUNT];
    Mind *minds[SIDE_COUNT];
    Turn turn = {0};
    for_each_side(side)
        minds[side] = mind_for(pairing, side, &fresh[side]);
    while (!duel_is_over(&bout->duel)) {
        Action actions[SIDE_COUNT];
        for_each_side(side) {
            if (!ask(bout, side, minds[side], &turn, &actions[side])) {
                duel_forfeit(&bout->duel, other_side(side));
                return;
            }
        }
        Duel before = bout->duel;
        advance(bout, actions, &turn);
        for_each_side(side)
            if (minds[side])
                bot_observe(minds[side], bout->brain, &before, &turn, side);
        if (pairing->on_turn)
            pairing->on_turn(pairing->watcher, &turn, &bout->duel);
    }
}

static void count_match(const Bout *bout) {
    const ModeThinking *thinking = mode_thinking(bout->duel.mode);
    Tally *tally = bout->tally;
    tally->games++;
    tally->turns += bout->duel.turn;
    tally->wins[bout->duel.winner]++;
    tally->endings[bout->duel.ending]++;
    tally->lengths[bout->duel.turn]++;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        tally->matches_casting[skill] += bout->cast >> skill & 1;
    if (thinking->count_actions)
        thinking->count_actions(bout->used, tally->matches_using);
}

Duel arena_play(const Brain *brain, const Pairing *pairing, uint64_t seed, Tally *tally) {
    const Entrant entrants[] = {{.kit = pairing->champions[SIDE_A]},
                                {.kit = pairing->champions[SIDE_B]}};
    Bout bout = {.brain = brain,
                 .pairing = pairing,
                 .duel = duel_new(brain->rules, pairing->mode, entrants),
                 .rng = rng_stream(seed, 0),
                 .tally = tally};
    for_each_side(side)
        bout.attacks[side] = champion_kit(brain->rules, &bout.duel.champion[side])->attacks;
    if (is_random(pairing, SIDE_A) && is_random(pairing, SIDE_B) && !pairing->on_turn)
        IN_MODE(pairing->mode, at_random(&bout));
    else
        play_watched(&bout);
    count_match(&bout);
    return bout.duel;
}

static void add_counts(int64_t *sum, const int64_t *part, int count) {
    for (int i = 0; i < count; i++)
        sum[i] += part[i];
}

void tally_add(Tally *sum, const Tally *part) {
    sum->games += part->games;
    sum->turns += part->turns;
    add_counts(sum->wins, part->wins, SIDE_COUNT + 1);
    add_counts(sum->endings, part->endings, END_COUNT);
    add_counts(sum->lengths, part->lengths, MAX_TURN_LIMIT + 1);
    add_counts(sum->moves, part->moves, MAX_MOVES);
    add_counts(sum->matches_using, part->matches_using, ACT_COUNT);
    add_counts(sum->matches_casting, part->matches_casting, SKILL_COUNT);
    sum->turns_with_hit += part->turns_with_hit;
    sum->attacks += part->attacks;
    sum->basic_only_attacks += part->basic_only_attacks;
}

int tally_median_turns(const Tally *tally) {
    int turns = 0;
    for (int64_t seen = tally->lengths[0]; 2 * seen < tally->games;)
        seen += tally->lengths[++turns];
    return turns;
}
