// Guesses at the truth behind a view. Only tactics mode hides anything.
#pragma once

#include "core/duel/duel.h"
#include "core/duel/view.h"

enum { MAX_WORLDS = 4 };

// The enemy has the most choices in the first world.
typedef struct {
    int count;
    Duel worlds[MAX_WORLDS];
    float chance[MAX_WORLDS];
} Belief;

// The duel as last seen, with an unseen enemy rested, or gone home if it cannot still be there.
Duel belief_of(const DuelRules *rules, const View *view);

// An unseen enemy may have stayed, drunk a potion or gone home, and a trap may lie on any spot.
void belief_spread(Belief *belief, const DuelRules *rules, const View *view);

// The same for one who sees the whole duel but for its traps.
void belief_of_traps(Belief *belief, const Duel *duel);

void belief_certain(Belief *belief, const Duel *duel);
