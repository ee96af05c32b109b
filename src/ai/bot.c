#include "ai/bot.h"

static Action choose_from_view(BotKind kind, Mind *mind, const Brain *brain, const Duel *duel,
                               Side side, Rng *rng) {
    View view = view_of(duel, side);
    if (kind == BOT_HARD)
        return mind_choose(mind, brain, &view, rng);
    Mix mix = style_mix(brain, kind, &view);
    return style_action(brain, &view, (Move)draw_weighted(rng, mix.of, MAX_MOVES));
}

Action bot_choose(BotKind kind, Mind *mind, const Brain *brain, const Duel *duel, Side side,
                  Rng *rng) {
    // The legal moves hold no secret, so the random bot needs no view built.
    if (kind == BOT_RANDOM)
        return action_of(draw_uniform(rng, duel_legal(brain->rules, duel, side)));
    return choose_from_view(kind, mind, brain, duel, side, rng);
}

void bot_observe(Mind *mind, const Brain *brain, const Duel *before, const Turn *turn, Side side) {
    View view = view_of(before, side);
    mind_observe(mind, brain, &view, turn_seen_by(turn, side).deed[other_side(side)].action.move);
}
