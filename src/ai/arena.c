#include "ai/arena.h"

#include "ai/vector.h"
#include "core/duel/tactics/moves.h"

typedef struct {
    const Brain *brain;
    const Pairing *pairing;
    Duel duel;
    Rng rng;
    MoveSet used;
    Tally *tally;
} Bout;

static void advance(Bout *bout, const Action actions[SIDE_COUNT], Turn *turn) {
    for_each_side(side) {
        bout->tally->moves[actions[side].move]++;
        bout->used |= move_bit(actions[side].move);
    }
    duel_advance(bout->brain->rules, &bout->duel, actions, turn);
}

// The engine's top speed: the whole turn inlined, with no view built and no report made. The legal
// moves hold no secret, so random players need no view.
VECTORISED __attribute__((flatten)) static void play_at_random(Bout *bout) {
    Bout local = *bout;
    while (!duel_is_over(&local.duel)) {
        Action actions[SIDE_COUNT];
        for_each_side(side)
            actions[side] = action_of(
                draw_uniform(&local.rng, duel_legal(local.brain->rules, &local.duel, side)));
        advance(&local, actions, 0);
    }
    *bout = local;
}

static bool ask(Bout *bout, Side side, Mind *mind, const Turn *last, Action *action) {
    const Guest *guest = bout->pairing->guests[side];
    if (!guest) {
        *action =
            bot_choose(bout->pairing->bots[side], mind, bout->brain, &bout->duel, side, &bout->rng);
        return true;
    }
    View view = view_of(&bout->duel, side);
    Turn seen = turn_seen_by(last, side);
    return guest->choose(guest->context, &view, bout->duel.turn > 0 ? &seen : 0, action);
}

static void play_watched(Bout *bout) {
    Mind minds[SIDE_COUNT];
    Turn turn = {0};
    for_each_side(side)
        if (bot_learns(bout->pairing->bots[side]))
            mind_start(&minds[side]);
    while (!duel_is_over(&bout->duel)) {
        Action actions[SIDE_COUNT];
        for_each_side(side) {
            if (!ask(bout, side, &minds[side], &turn, &actions[side])) {
                duel_forfeit(&bout->duel, other_side(side));
                return;
            }
        }
        Duel before = bout->duel;
        advance(bout, actions, &turn);
        for_each_side(side)
            if (bot_learns(bout->pairing->bots[side]))
                bot_observe(&minds[side], bout->brain, &before, &turn, side);
    }
}

void arena_play(const Brain *brain, const Pairing *pairing, uint64_t seed, Tally *tally) {
    Bout bout = {brain, pairing, duel_new(brain->rules, pairing->mode, 0), rng_stream(seed, 0),
                 0,     tally};
    bool all_random = true;
    for_each_side(side)
        all_random &= pairing->bots[side] == BOT_RANDOM && !pairing->guests[side];
    if (all_random)
        play_at_random(&bout);
    else
        play_watched(&bout);

    tally->games++;
    tally->turns += bout.duel.turn;
    tally->wins[bout.duel.winner]++;
    tally->endings[bout.duel.ending]++;
    tally->lengths[bout.duel.turn]++;
    for (Act act = 0; pairing->mode == MODE_TACTICS && act < ACT_COUNT; act++)
        tally->matches_using[act] += (bout.used & tactics_forms(act)) != 0;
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
}

int tally_median_turns(const Tally *tally) {
    int turns = 0;
    for (int64_t seen = tally->lengths[0]; 2 * seen < tally->games;)
        seen += tally->lengths[++turns];
    return turns;
}
