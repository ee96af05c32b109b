// Why one position is better than another. Each difference is carried over alone, and the network
// says what it is worth.
#pragma once

#include "ai/brain.h"

typedef enum {
    GAIN_MATCH, // it wins, or does not lose, at once
    GAIN_HP,
    GAIN_LINGERING, // damage that is still to come
    GAIN_SHIELD,
    GAIN_CS,
    GAIN_ENERGY,
    GAIN_RECAST,
    GAIN_FREEDOM, // from a slow, a hook or being held off
    GAIN_SET_UP,  // a trap or a shadow
    GAIN_PLACE,
    GAIN_GOODS, // potions and items
    GAIN_TOWER,
    GAIN_WAVE,
    GAIN_SPELL, // the first of SPELL_COUNT
    GAIN_COUNT = GAIN_SPELL + SPELL_COUNT
} GainKind;

// The judge's own side has more of it, or its enemy has less.
typedef struct {
    GainKind kind;
    Side whose;
    int amount;
    float worth; // in win chance
} Gain;

enum { MAX_GAINS = 3 };

// The differences that make `better` so for `side`, the weightiest first. Returns how many.
int gains_between(const Brain *brain, Side side, const Duel *worse, const Duel *better,
                  Gain gains[MAX_GAINS]);
