// Tactics mode as the opponents see it.
#include "ai/features.h"
#include "ai/modes/mode_thinking.h"
#include "core/duel/tactics/lane.h"
#include "core/duel/tactics/moves.h"

enum { FULL_GOLD = 1000 };

static float *lane_features(const TacticsRules *rules, const Duel *duel, Side side, float *next) {
    const Champion *self = &duel->champion[side];
    bool can_farm = lane_near_wave(duel, side) & !self->in_bush & (self->away == 0);
    for (int depth = 0; depth < LANE_CELLS; depth++)
        *next++ = lane_depth(side, self->cell) == depth;
    *next++ = self->in_bush;
    *next++ = ratio(self->away, rules->away_turns);
    *next++ = 1 - ratio(duel->lane.tower_hp[side], rules->tower_hp);
    *next++ = ratio(lane_depth(side, duel->lane.wave_cell), LAST_CELL);
    *next++ = lane_besieges(&duel->lane, side);
    *next++ = ratio(duel->lane.minions[side], rules->wave_size);
    *next++ = can_farm;
    *next++ = can_farm & lane_last_hit_due(rules, duel, side, 0);
    *next++ = lane_last_hit_due(rules, duel, side, 1);
    return next;
}

static float *add_features(const DuelRules *rules, const Duel *duel, Side side, float *next) {
    const Champion *self = &duel->champion[side];
    const Champion *foe = &duel->champion[other_side(side)];
    const Kit *kit = champion_kit(rules, self);
    int distance = foe->unseen ? LANE_CELLS : lane_distance(duel);
    int bonuses = 0;
    for (PassiveKind kind = 0; kind < PASSIVE_COUNT; kind++)
        bonuses += self->passives.percent[kind];
    *next++ = ratio(self->potions * rules->tactics.potion_heal * FULL_TURNS, self->max_hp);
    *next++ = self->recalls > 0;
    *next++ = at_most_1(self->gold, FULL_GOLD);
    *next++ = ratio(bonuses, PERCENT);
    *next++ = (self->recasts & CAST_Q2) != 0;
    *next++ = (self->recasts & CAST_W2) != 0;
    *next++ = ((self->recasts & CAST_E2) != 0) & foe->caught;
    *next++ = self->dodges > 0;
    *next++ = (self->shadow_turns > 0) & (self->shadow_spot == SPOT_BACK);
    *next++ = (self->shadow_turns > 0) & (self->shadow_spot == SPOT_FRONT);
    *next++ = distance == 0;
    *next++ = distance <= ADJACENT;
    *next++ = distance <= kit->ability[SKILL_AA].range;
    *next++ = distance <= kit->ability[SKILL_Q1].range;
    *next++ = (distance <= kit->ability[SKILL_Q1].range) & (self->cooldown[SPELL_Q] == 0);
    *next++ = (distance <= kit->ability[SKILL_R].range) & champion_has(rules, self, SPELL_R);
    return lane_features(&rules->tactics, duel, side, next);
}

static bool is_same(Move a, Move b) { return a == b; }

static void count_actions(MoveSet used, int64_t *matches_using) {
    for (Act act = 0; act < ACT_COUNT; act++)
        matches_using[act] += (used & tactics_forms(act)) != 0;
}

const ModeThinking TACTICS_THINKING = {
    .add_features = add_features,
    .is_same = is_same,
    .count_actions = count_actions,
    .last_hits = (MoveSet)1 << ACT_CS,
};
