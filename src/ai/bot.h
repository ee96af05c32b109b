// Any opponent. This is where the duel is narrowed to one side's view; nothing below sees more.
#pragma once

#include "ai/mind.h"

// `mind` is needed by the hard bot alone.
Action bot_choose(BotKind kind, Mind *mind, const Brain *brain, const Duel *duel, Side side,
                  Rng *rng);

static inline bool bot_learns(BotKind kind) { return kind == BOT_HARD; }

// Shows a mind the turn that was played from `before`, as far as its side saw it.
void bot_observe(Mind *mind, const Brain *brain, const Duel *before, const Turn *turn, Side side);
