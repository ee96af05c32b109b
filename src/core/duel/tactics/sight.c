#include "core/duel/tactics/sight.h"

static void update_side(Duel *duel, Turn *turn, Side side) {
    Champion *self = &duel->champion[side];
    bool was_unseen = self->unseen;
    self->unseen = (self->away > 0) | (self->in_bush & !duel->champion[other_side(side)].in_bush);
    if (!self->unseen)
        return;
    if (!was_unseen) {
        duel->last_seen[side] = *self;
        duel->turns_unseen[side] = 0;
        return;
    }
    duel->turns_unseen[side] = (uint8_t)min_int(duel->turns_unseen[side] + 1, UINT8_MAX);
    // Whoever watched the recall can count the turns until the return.
    if (duel->last_seen[side].away > 0)
        duel->last_seen[side].away = self->away;
    if (turn)
        turn->of[side].secret = true;
}

void sight_update(Duel *duel, Turn *turn) {
    for_each_side(side)
        update_side(duel, turn, side);
}
