// One turn as one side lived it. All the telling starts from this, so none of it can leak.
#pragma once

#include "core/duel/champion.h"
#include "core/duel/view.h"

typedef struct {
    const DuelRules *rules;
    View before, after;
    Turn turn;
} Episode;

static inline Episode episode_of(const DuelRules *rules, const Duel *before, const Turn *turn,
                                 const Duel *after, Side side) {
    return (Episode){rules, view_of(before, side), view_of(after, side), turn_seen_by(turn, side)};
}

// "you" or "foe", as keys name a side.
static inline const char *episode_party(const Episode *episode, Side side) {
    return side == episode->before.side ? "you" : "foe";
}

static inline const Kit *episode_kit(const Episode *episode, Side side) {
    return champion_kit(episode->rules, &episode->before.known.champion[side]);
}
