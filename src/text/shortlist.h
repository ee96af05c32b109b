// The facts that matter most before a choice, out of all that hold.
#pragma once

#include "core/duel/rules.h"
#include "core/duel/view.h"
#include "text/voice.h"

enum { SHORTLIST_LENGTH = 2 };

typedef enum { WEIGHT_BACKDROP = 1, WEIGHT_TIMELY, WEIGHT_URGENT, WEIGHT_VITAL } Weight;

// Its line is "outlook.you.KEY" or "outlook.foe.KEY", or for NOBODY "outlook.KEY".
typedef struct {
    const char *key;
    Side side;
    int n;
    const char *skill;
    int rank;
} Fact;

typedef struct {
    Voice *voice;
    const DuelRules *rules;
    const View *view;
    const Move *seen; // the enemy's moves so far
    int count;
    unsigned weighed;
    Fact best[SHORTLIST_LENGTH];
} Shortlist;

// Facts of one weight take turns, so that the same is not said every time.
static inline void shortlist_weigh(Shortlist *list, bool holds, Weight weight, Fact fact) {
    enum { PLACES = 7 };
    unsigned place = ++list->weighed * (list->view->known.turn + 1U) % PLACES;
    fact.rank = holds ? (int)(weight * PLACES + place) : 0;
    for (Fact *best = list->best; best < list->best + SHORTLIST_LENGTH; best++) {
        Fact displaced = *best;
        if (fact.rank > best->rank) {
            *best = fact;
            fact = displaced;
        }
    }
}
