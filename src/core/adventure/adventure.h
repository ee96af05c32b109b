// A hero's life: its beginning, the passing of time, and what the player does to it in between.
#pragma once

#include "core/adventure/journey.h"

// `rolled` is before the race's and the class's modifiers.
Hero adventure_begin(const AdventureRules *rules, const int origin[ORIGIN_KINDS],
                     const int rolled[STAT_COUNT], Rng rng);

// Makes a new hero the heir of a retiring one: it gets the journal, a relic of the forebear's (or
// NO_INDEX) to wear for good, and the next world.
void adventure_inherit(const AdventureRules *rules, Hero *heir, const Hero *forebear, int heirloom);

// Advancing by a + b equals advancing by a and then by b, bit for bit. `listener` may be NULL.
void adventure_advance(const AdventureRules *rules, Hero *hero, int64_t ticks,
                       const Listener *listener);

typedef enum { DECIDE_ORDER, DECIDE_RELIC, DECIDE_FORK } HeroDecisionKind;

typedef struct {
    HeroDecisionKind kind;
    int subject; // which order, relic or fork
    int value;   // the order's setting, or the answer
} HeroDecision;

// False, with nothing changed, for a relic that is not the hero's to move or a fork that is not
// open.
bool adventure_decide(const AdventureRules *rules, Hero *hero, HeroDecision decision);

typedef struct {
    int experience, gold;
    Id relic; // empty for none
} Prize;

// Pays a hero for winning a duel: what its next few hundred victories will earn it and, if the
// duel was with the boss of a `region` (or NO_INDEX), that region's trophy.
Prize adventure_award_duel(const AdventureRules *rules, Hero *hero, int region);
