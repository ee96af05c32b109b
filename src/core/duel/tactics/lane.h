// The lane itself: cells, minion waves and towers.
#pragma once

#include "core/duel/champion.h"

static inline int lane_distance(const Duel *duel) {
    return abs_int(duel->champion[SIDE_A].cell - duel->champion[SIDE_B].cell);
}

static inline bool lane_near_wave(const Duel *duel, Side side) {
    return abs_int(duel->champion[side].cell - duel->lane.wave_cell) <= ADJACENT;
}

// Whether one of the enemy's minions can be last hit, this many turns from now, if nothing changes.
bool lane_last_hit_due(const TacticsRules *rules, const Duel *duel, Side side, int turns_ahead);

Lane lane_new(const TacticsRules *rules);

// Returns the damage of the enemy tower's shot at this side, if it takes one.
int lane_shoot_diver(const TurnContext *context, Side side, bool attacked_champion);

void lane_hurt_tower(const TurnContext *context, Side owner, int damage);

// The minions' own turn: the siege, the losses on the clock, a push, and the next wave.
void lane_advance(const TurnContext *context, const bool pushes[SIDE_COUNT]);
