#include "support/invariants.h"

#define REQUIRE(condition)                                                                         \
    if (!(condition))                                                                              \
    return #condition

static const char *champion_broken(const Champion *was, const Champion *is) {
    REQUIRE(is->hp >= 0 && is->hp <= is->max_hp);
    REQUIRE(is->energy >= 0 && is->energy <= is->max_energy);
    REQUIRE(is->shield >= 0 && is->gold >= 0 && is->experience >= 0);
    REQUIRE(is->cs >= was->cs && is->recalls <= was->recalls);
    REQUIRE(is->level >= was->level && is->level <= MAX_LEVEL);
    REQUIRE((is->items & was->items) == was->items);
    REQUIRE(is->cell <= LAST_CELL && is->stance < STANCE_COUNT);
    REQUIRE(!is->in_bush || is->cell == BUSH_CELL);
    REQUIRE(!is->unseen || is->in_bush || is->away > 0);
    return 0;
}

static const char *side_broken(const DuelRules *rules, const Duel *before, const Duel *after,
                               Side side) {
    const Pace *pace = &rules->pace[after->mode];
    const Champion *self = &after->champion[side];
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        REQUIRE(self->cooldown[spell] <= champion_full_cooldown(rules, self, spell));
    REQUIRE(after->lane.tower_hp[side] >= 0 &&
            after->lane.tower_hp[side] <= before->lane.tower_hp[side]);
    REQUIRE(after->lane.minions[side] <= rules->tactics.wave_size);
    REQUIRE(duel_is_over(after) || (self->hp > 0 && self->cs < pace->cs_target));
    REQUIRE(duel_is_over(after) == (duel_legal(rules, after, side) == 0));
    REQUIRE(after->winner != side || self->hp > 0 || after->champion[other_side(side)].hp == 0);
    REQUIRE(self->bleed <= rules->bleed_stacks && self->kit == before->champion[side].kit);
    return champion_broken(&before->champion[side], self);
}

const char *invariants_broken(const DuelRules *rules, const Duel *before, const Duel *after) {
    REQUIRE(after->turn == before->turn + 1);
    REQUIRE(after->turn < rules->pace[after->mode].turn_limit || duel_is_over(after));
    REQUIRE(after->winner == NOBODY || duel_is_over(after));
    REQUIRE(after->lane.wave_cell <= LAST_CELL);
    const char *broken = side_broken(rules, before, after, SIDE_A);
    return broken ? broken : side_broken(rules, before, after, SIDE_B);
}

static void mirror_cells(Champion *champion) {
    champion->cell = (uint8_t)(LAST_CELL - champion->cell);
    if (champion->shadow_spot != SPOT_STAY)
        champion->shadow_cell = (uint8_t)(LAST_CELL - champion->shadow_cell);
}

Duel duel_mirrored(const Duel *duel) {
    Duel mirror = *duel;
    for_each_side(side) {
        Side other = other_side(side);
        mirror.champion[side] = duel->champion[other];
        mirror.last_seen[side] = duel->last_seen[other];
        mirror.turns_unseen[side] = duel->turns_unseen[other];
        mirror.lane.tower_hp[side] = duel->lane.tower_hp[other];
        mirror.lane.minions[side] = duel->lane.minions[other];
        mirror.winner = (uint8_t)(duel->winner == other ? side : mirror.winner);
        if (duel->mode == MODE_TACTICS) {
            mirror_cells(&mirror.champion[side]);
            mirror_cells(&mirror.last_seen[side]);
            mirror.lane.wave_cell = (uint8_t)(LAST_CELL - duel->lane.wave_cell);
        }
    }
    return mirror;
}
