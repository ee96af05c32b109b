// Any opponent. This is where the duel is narrowed to one side's view; nothing below sees more.
#pragma once

#include "ai/mind.h"

// What a bot draws its action from. The chances add up to 1.
typedef struct {
    int count;
    Action actions[MATRIX_SIZE];
    float chances[MATRIX_SIZE];
} BotMix;

static inline Bot bot_of_level(int level) { return (Bot){.level = level}; }

// Only `random` needs no mind.
static inline bool bot_learns(Bot bot) { return bot.level != LEVEL_RANDOM; }

// Its own style, or else its level's, or NULL.
const Style *bot_style(const Brain *brain, Bot bot);

void bot_mix(Bot bot, Mind *mind, const Brain *brain, const View *view, BotMix *mix);

Action bot_choose(Bot bot, Mind *mind, const Brain *brain, const Duel *duel, Side side, Rng *rng);

// Shows a mind the turn that was played from `before`, as far as its side saw it.
void bot_observe(Mind *mind, const Brain *brain, const Duel *before, const Turn *turn, Side side);
