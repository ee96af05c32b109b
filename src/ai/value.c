#include "ai/value.h"

#include "ai/vector.h"
#include "core/duel/tactics/lane.h"

#include <math.h>
#include <string.h>

static float ratio(int part, int whole) { return (float)part / (float)max_int(whole, 1); }

static float *lane_features(const DuelRules *rules, const Duel *duel, Side side, float *next) {
    const TacticsRules *tactics = &rules->tactics;
    const Champion *self = &duel->champion[side];
    int bonuses = 0;
    for (PassiveKind kind = 0; kind < PASSIVE_COUNT; kind++)
        bonuses += self->passives.percent[kind];
    bool can_farm = lane_near_wave(duel, side) && !self->in_bush && self->away == 0;

    next[lane_depth(side, self->cell)] = 1;
    next += LANE_CELLS;
    *next++ = self->in_bush;
    *next++ = ratio(self->away, tactics->away_turns);
    *next++ = ratio(self->potions * tactics->potion_heal, self->max_hp);
    *next++ = self->recalls > 0;
    *next++ = ratio(min_int(self->gold, 1000), 1000);
    *next++ = ratio(bonuses, PERCENT);
    *next++ = (self->recasts & CAST_Q2) != 0;
    *next++ = (float)self->lifesteal_turns / 4 + (float)((self->recasts & CAST_W2) != 0) / 4;
    *next++ = ratio(self->shield * 4, self->max_hp);
    *next++ = 1 - ratio(duel->lane.tower_hp[side], tactics->tower_hp);
    *next++ = ratio(lane_depth(side, duel->lane.wave_cell), LAST_CELL);
    *next++ = can_farm;
    *next++ = can_farm && lane_last_hit_due(tactics, duel, side, 0);
    *next++ = ratio(duel->lane.minions[side], tactics->wave_size);
    *next++ = ratio(lane_distance(duel), LAST_CELL);
    return next;
}

static float *stance_features(const DuelRules *rules, const Champion *self, float *next) {
    next[self->stance] = 1;
    next += STANCE_COUNT;
    // Energy matters in steps: each is one more spell.
    for (int spells = 1; spells <= 3; spells++)
        *next++ = self->energy >= spells * champion_kit(rules, self)->ability[SKILL_Q1].cost;
    *next++ = self->cooldown[SPELL_Q] == 0;
    *next++ = self->cooldown[SPELL_W] == 0;
    *next++ = self->cooldown[SPELL_E] == 0;
    return next;
}

void value_features(const DuelRules *rules, const Duel *duel, Side side,
                    float features[SIDE_FEATURES]) {
    const Pace *pace = &rules->pace[duel->mode];
    const Champion *self = &duel->champion[side];
    float *next = memset(features, 0, sizeof(float) * SIDE_FEATURES);
    *next++ = 1;
    *next++ = ratio(duel->turn, pace->turn_limit);
    *next++ =
        2 * ratio(self->hp - self->burn * self->burn_damage, standard_hp(rules, self->level)) - 1;
    *next++ = 2 * ratio(self->cs, pace->cs_target) - 1;
    *next++ = ratio(self->energy, rules->energy);
    *next++ = self->slowed;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        *next++ = champion_knows(rules, self, spell)
                      ? 1 - ratio(self->cooldown[spell], champion_full_cooldown(rules, self, spell))
                      : 0;
    if (duel->mode == MODE_TACTICS)
        lane_features(rules, duel, side, next);
    else
        stance_features(rules, self, next);
}

VECTORISED void value_hidden(const Network *network, const float features[FEATURES],
                             float hidden[SIDE_COUNT][HIDDEN]) {
    float own[HIDDEN] = {0};
    float enemy[HIDDEN] = {0};
    for (int i = 0; i < FEATURES; i++) {
        float own_input = features[i];
        float enemy_input = features[i ^ SIDE_FEATURES];
        if (own_input == 0 && enemy_input == 0)
            continue;
        for (int j = 0; j < HIDDEN; j++) {
            own[j] += network->input[i][j] * own_input;
            enemy[j] += network->input[i][j] * enemy_input;
        }
    }
    memcpy(hidden[0], own, sizeof own);
    memcpy(hidden[1], enemy, sizeof enemy);
}

static float rectify(float x) { return (x + fabsf(x)) / 2; }

float value_output(const Network *network, float hidden[SIDE_COUNT][HIDDEN]) {
    float terms[HIDDEN];
    for (int j = 0; j < HIDDEN; j++)
        terms[j] = network->output[j] * (rectify(hidden[0][j]) - rectify(hidden[1][j]));
    for (int half = HIDDEN / 2; half > 0; half /= 2)
        for (int j = 0; j < half; j++)
            terms[j] += terms[j + half];
    // This curve flattens slowly, so that a side far ahead or behind still prefers better moves.
    return terms[0] / sqrtf(1 + terms[0] * terms[0]);
}

float value_of(const Network *network, const DuelRules *rules, const Duel *duel, Side side) {
    if (duel_is_over(duel))
        return duel->winner == NOBODY ? 0 : duel->winner == side ? 1 : -1;
    float features[FEATURES];
    float hidden[SIDE_COUNT][HIDDEN];
    value_features(rules, duel, side, features);
    value_features(rules, duel, other_side(side), features + SIDE_FEATURES);
    value_hidden(network, features, hidden);
    return value_output(network, hidden);
}
