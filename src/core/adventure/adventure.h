// The passing of time.
#pragma once

#include "core/adventure/journey.h"

// Advancing by a + b equals advancing by a and then by b, bit for bit. `listener` may be NULL.
void adventure_advance(const AdventureRules *rules, Hero *hero, int64_t ticks,
                       const Listener *listener);

typedef struct {
    int experience, gold;
} Prize;

// Pays a hero for winning a duel.
Prize adventure_award_duel(const AdventureRules *rules, Hero *hero);
