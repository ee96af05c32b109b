// Intent mode as the opponents see it.
#include "ai/features.h"
#include "ai/modes/mode_thinking.h"

static float *add_features(const DuelRules *rules, const Duel *duel, Side side, float *next) {
    const Champion *self = &duel->champion[side];
    for (Stance stance = 0; stance < STANCE_COUNT; stance++)
        *next++ = self->stance == stance;
    *next++ = self->held_off;
    *next++ = self->hooked;
    // Energy matters in steps: each is one more spell.
    for (int spells = 1; spells <= 3; spells++)
        *next++ = self->energy >= spells * champion_kit(rules, self)->ability[SKILL_Q1].cost;
    return next;
}

static bool is_same(Move a, Move b) { return intent_main(a) == intent_main(b); }

const ModeThinking INTENT_THINKING = {.add_features = add_features, .is_same = is_same};
