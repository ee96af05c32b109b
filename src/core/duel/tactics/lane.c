#include "core/duel/tactics/lane.h"

#include "core/duel/damage.h"

static bool minion_falls(const TacticsRules *rules, int turn) {
    return (rules->last_hit_turns >> ((unsigned)turn % (unsigned)rules->wave_turns) & 1) != 0;
}

bool lane_last_hit_due(const TacticsRules *rules, const Duel *duel, Side side, int turns_ahead) {
    int minions = duel->lane.minions[other_side(side)];
    for (int turn = duel->turn; turn < duel->turn + turns_ahead; turn++)
        minions = (turn + 1) % rules->wave_turns == 0 ? rules->wave_size
                                                      : minions - minion_falls(rules, turn);
    return minion_falls(rules, duel->turn + turns_ahead) & (minions > 0);
}

Lane lane_new(const TacticsRules *rules) {
    return (Lane){{(int16_t)rules->tower_hp, (int16_t)rules->tower_hp},
                  {(uint8_t)rules->wave_size, (uint8_t)rules->wave_size},
                  BUSH_CELL};
}

int lane_shoot_diver(const TurnContext *context, Side side, bool attacked_champion) {
    const Champion *diver = &context->duel->champion[side];
    if (diver->cell != lane_tower_cell(other_side(side)) ||
        (lane_besieges(&context->duel->lane, side) && !attacked_champion))
        return 0;
    int damage = damage_of_share(context->rules, diver, context->rules->tactics.tower_shot);
    damage_take(context, side, damage, EVENT_SHOT);
    return damage;
}

void lane_hurt_tower(const TurnContext *context, Side owner, int damage) {
    int16_t *hp = &context->duel->lane.tower_hp[owner];
    damage = min_int(damage, *hp);
    *hp = (int16_t)(*hp - damage);
    turn_tally(context->turn, EVENT_TOWER_HURT, owner, damage);
}

// Minions arrive where the last wave stood, but never inside a tower's cell.
static void bring_next_wave(const TurnContext *context) {
    Lane *lane = &context->duel->lane;
    lane->wave_cell = (uint8_t)clamp_int(lane->wave_cell, 1, LAST_CELL - 1);
    for_each_side(side) {
        lane->minions[side] = (uint8_t)context->rules->tactics.wave_size;
        turn_note(context->turn, EVENT_WAVE, side, lane->minions[side]);
    }
}

void lane_advance(const TurnContext *context, const bool pushes[SIDE_COUNT]) {
    const TacticsRules *rules = &context->rules->tactics;
    Lane *lane = &context->duel->lane;
    bool falls = minion_falls(rules, context->duel->turn);
    for_each_side(side) {
        // A tower kills on the turns between last hits, so a siege starves its defender of CS.
        bool under_tower = lane_besieges(lane, side);
        if (under_tower)
            lane_hurt_tower(context, other_side(side), lane->minions[side] * rules->minion_hit);
        lane->minions[side] -= (uint8_t)((falls | under_tower) & (lane->minions[side] > 0));
    }
    lane->wave_cell =
        (uint8_t)clamp_int(lane->wave_cell + pushes[SIDE_A] - pushes[SIDE_B], 0, LAST_CELL);
    if ((context->duel->turn + 1U) % (unsigned)rules->wave_turns == 0)
        bring_next_wave(context);
}
