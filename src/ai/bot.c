#include "ai/bot.h"

// The value flattens towards a sure win or loss, and noise must shrink with it, or a bot that is
// far ahead or behind would play at random.
static const float LEAST_SLOPE = 0.15F;

// A bot that has read its enemy wavers less: a sure read takes this share off its noise.
static const float RESOLVE = 0.8F;

// Its instinct for a combo other than the usual one.
static const float OTHER_COMBO = 0.3F;

const Style *bot_style(const Brain *brain, Bot bot) {
    return style_find(brain, *bot.style ? bot.style : brain->levels[0][bot.level].style);
}

static void mix_at_random(const DuelRules *rules, const View *view, BotMix *mix) {
    mix->count = 0;
    for (MoveSet legal = duel_legal(rules, &view->known, view->side); legal; mix->count++) {
        mix->actions[mix->count] = action_of(moves_pop(&legal));
        mix->chances[mix->count] = 1;
    }
}

// Sound play with some whim, and then a softmax over each option's worth.
static void mix_by_worth(const Analysis *analysis, const float *instinct, float whim, float noise,
                         BotMix *mix) {
    float value = analysis->equilibrium.value;
    float slope = 1 - value * value;
    noise *= slope > LEAST_SLOPE ? slope : LEAST_SLOPE;
    mix->count = analysis->matrix.rows;
    for (int i = 0; i < mix->count; i++) {
        mix->actions[i] = analysis->own[i];
        mix->chances[i] =
            instinct[mix->actions[i].move] * (mix->actions[i].has_combo ? OTHER_COMBO : 1);
    }
    normalise(mix->chances, mix->count);
    for (int i = 0; i < mix->count; i++) {
        float start = (1 - whim) * analysis->equilibrium.row[i] + whim * mix->chances[i];
        mix->chances[i] = start * fade((value - analysis->row_worth[i]) / noise);
    }
}

static void mix_by_thought(Bot bot, Mind *mind, const Brain *brain, const View *view, BotMix *mix) {
    const Style *style = bot_style(brain, bot);
    const Strength *strength = &brain->levels[view->known.mode][bot.level];
    Thought thought;
    mind_think(mind, brain, view, bot.level, 0, &thought);
    float lean = mind_lean(mind, strength, &thought);
    mix_by_worth(&thought.analysis, brain->instinct[view->known.mode], strength->whim,
                 strength->noise * (*bot.style ? brain->style_noise[view->known.mode] : 1) *
                     (1 - RESOLVE * lean),
                 mix);
    if (!style)
        return;
    Move moves[MATRIX_SIZE];
    for (int i = 0; i < mix->count; i++)
        moves[i] = mix->actions[i].move;
    style_bend(brain, style, view, moves, mix->chances, mix->count);
}

void bot_mix(Bot bot, Mind *mind, const Brain *brain, const View *view, BotMix *mix) {
    if (bot_learns(bot))
        mix_by_thought(bot, mind, brain, view, mix);
    else
        mix_at_random(brain->rules, view, mix);
    normalise(mix->chances, mix->count);
}

Action bot_choose(Bot bot, Mind *mind, const Brain *brain, const Duel *duel, Side side, Rng *rng) {
    View view = view_of(duel, side);
    BotMix mix;
    bot_mix(bot, mind, brain, &view, &mix);
    return mix.actions[draw_weighted(rng, mix.chances, mix.count)];
}

void bot_observe(Mind *mind, const Brain *brain, const Duel *before, const Turn *turn, Side side) {
    View view = view_of(before, side);
    Turn seen = turn_seen_by(turn, side);
    mind_observe(mind, brain, &view, &seen.of[other_side(side)].action);
}
