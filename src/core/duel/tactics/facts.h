// What each move of a champion does, whatever the state: above all, where it goes and what it hits.
#pragma once

#include "core/duel/rules.h"
#include "core/duel/tactics/moves.h"

void facts_prepare(DuelRules *rules, int number);

static inline const MoveFacts *facts_of(const DuelRules *rules, const Champion *champion,
                                        Move move) {
    return &rules->tactics.kits[champion->kit].of[move];
}

// Whether a move is an attack that catches an enemy on this spot, from this distance.
static inline bool facts_catch(const MoveFacts *move, Spot spot, int distance) {
    return (move->catches[distance] >> spot & 1) != 0;
}
