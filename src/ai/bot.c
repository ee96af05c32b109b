#include "ai/bot.h"

Action bot_choose(BotKind kind, Mind *mind, const Brain *brain, const Duel *duel, Side side,
                  Rng *rng) {
    View view = view_of(duel, side);
    if (kind == BOT_HARD)
        return mind_choose(mind, brain, &view, rng);
    if (kind == BOT_RANDOM)
        return action_of(draw_uniform(rng, duel_legal(brain->rules, &view.known, side)));
    Mix mix = style_mix(brain, kind, &view);
    return style_action(brain, &view, (Move)draw_weighted(rng, mix.of, MAX_MOVES));
}

void bot_observe(Mind *mind, const Brain *brain, const Duel *before, const Turn *turn, Side side) {
    View view = view_of(before, side);
    mind_observe(mind, brain, &view, turn_seen_by(turn, side).of[other_side(side)].action.move);
}
