#include "ai/modes/belief.h"

#include "core/duel/tactics/base.h"

static void send_home(const DuelRules *rules, Duel *duel, Side side) {
    TurnContext context = turn_context(rules, duel, 0);
    duel->champion[side].recalls = (uint8_t)max_int(duel->champion[side].recalls, 1);
    base_recall(&context, side);
}

Duel belief_of(const DuelRules *rules, const View *view) {
    Duel duel = view->known;
    Side side = other_side(view->side);
    Champion *foe = &duel.champion[side];
    for (int turn = 0; turn < view_turns_unseen(view); turn++) {
        duel_rest(rules, &duel, side);
        foe->hp = (int16_t)max_int(foe->hp, 1);
    }
    // From inside the bush, its absence is plain to see.
    if (foe->unseen && foe->away == 0 && view_self(view)->in_bush)
        send_home(rules, &duel, side);
    return duel;
}

void belief_certain(Belief *belief, const Duel *duel) {
    belief->count = 1;
    belief->worlds[0] = *duel;
    belief->chance[0] = 1;
}

// Its own trap is spread too, or it would expect the enemy to step round that very spot.
void belief_of_traps(Belief *belief, const Duel *duel) {
    belief_certain(belief, duel);
    if (duel->mode != MODE_TACTICS ||
        !(duel->champion[SIDE_A].trap_turns | duel->champion[SIDE_B].trap_turns))
        return;
    belief->count = MAX_WORLDS;
    for (int i = 0; i < MAX_WORLDS; i++) {
        belief->worlds[i] = *duel;
        belief->chance[i] = 1.0F / MAX_WORLDS;
        for_each_side(side)
            belief->worlds[i].champion[side].trap_spot = (uint8_t)(SPOT_LEFT + i);
    }
}

// A new world like the first, which gives up this share of its chance.
static Duel *branch(Belief *belief, float share) {
    belief->chance[belief->count] = belief->chance[0] * share;
    belief->chance[0] -= belief->chance[belief->count];
    belief->worlds[belief->count] = belief->worlds[0];
    return &belief->worlds[belief->count++];
}

void belief_spread(Belief *belief, const DuelRules *rules, const View *view) {
    Duel rested = belief_of(rules, view);
    Side side = other_side(view->side);
    const Champion *foe = &rested.champion[side];
    if (view_turns_unseen(view) == 0 || foe->away > 0) {
        belief_of_traps(belief, &rested);
        return;
    }
    // The more it was hurt, the likelier it did something about it.
    float hurt = 1 - (float)foe->hp / (float)foe->max_hp;
    belief_certain(belief, &rested);
    if (foe->recalls > 0)
        send_home(rules, branch(belief, hurt), side);
    if (foe->potions > 0) {
        TurnContext context = turn_context(rules, branch(belief, hurt), 0);
        base_drink(&context, side);
    }
}
