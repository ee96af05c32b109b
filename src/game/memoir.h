// A match as one side has lived it. The match itself is opaque here, so what is built from a
// memoir cannot reach a secret.
#pragma once

#include "ai/brain.h"
#include "core/hero/origin.h"
#include "text/episode.h"

struct Match;

typedef struct {
    const char *name; // a hero's or a friend's; may be empty
    bool is_hero, is_bot;
    char key[4 * ID_SIZE];            // the catalogue's, for one with no name
    const char *origin[ORIGIN_KINDS]; // empty in a standard duel
} Contestant;

// It points into its match, and is out of date once that has moved on.
typedef struct {
    const struct Match *match;
    const DuelRules *rules;
    const Brain *brain;
    View now;
    int count; // of turns
    Contestant contestants[SIDE_COUNT];
    const char *rival; // empty off the ladder
    uint64_t wording;  // picks among the ways to say a thing
    bool is_onlookers; // nobody is "you"
    bool style_is_secret;

    // These two are NULL until it is over.
    const char *ending;       // as the catalogue's keys name it
    const Style *enemy_style; // if it had a personality
} Memoir;

Memoir memoir_of(const struct Match *match, Side side);

Episode memoir_turn(const Memoir *memoir, int index);

// As it stood after so many turns. A forfeit is no turn's doing, and shows only in `now`.
View memoir_view(const Memoir *memoir, int turns);

// NO_MOVE if it went unseen.
Move memoir_enemy_move(const Memoir *memoir, int index);
