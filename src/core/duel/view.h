// What one side may know. Screens and bots get these, never the duel itself.
#pragma once

#include "core/duel/turn.h"

typedef struct {
    Duel known; // an unseen enemy stands here as it was last seen
    Side side;
} View;

View view_of(const Duel *duel, Side side);

// The turn without the action and the events of an enemy that was unseen throughout.
Turn turn_seen_by(const Turn *turn, Side side);

static inline const Champion *view_self(const View *view) {
    return &view->known.champion[view->side];
}

static inline const Champion *view_foe(const View *view) {
    return &view->known.champion[other_side(view->side)];
}

static inline int view_turns_unseen(const View *view) {
    return view_foe(view)->unseen ? view->known.turns_unseen[other_side(view->side)] : 0;
}
