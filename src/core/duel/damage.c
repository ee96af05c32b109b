#include "core/duel/damage.h"

enum { WHOLE_WEIGHT = WHOLE_SHARE * PERCENT, MAX_DAMAGE = INT16_MAX };

static int64_t blow_weight(Blow blow, const Champion *attacker, const Champion *target) {
    const uint8_t *bonus = attacker->passives.percent;
    int64_t weight = blow.physical * (PERCENT + bonus[PASSIVE_PHYSICAL_DAMAGE]) +
                     blow.magic * (PERCENT + bonus[PASSIVE_MAGIC_DAMAGE]);
    if (blow.execute == 0 && blow.rupture == 0)
        return weight;
    int64_t growth = (int64_t)blow.execute * (target->max_hp - target->hp) +
                     (int64_t)blow.rupture * target->bleed * target->max_hp;
    return weight + divide_rounded(weight * growth, (int64_t)WHOLE_SHARE * target->max_hp);
}

int64_t damage_weight(const DuelRules *rules, const Champion *attacker, const Champion *target,
                      SkillSet skills) {
    const Blow *blows = champion_level(rules, attacker)->blow;
    int64_t weight = 0;
    while (skills)
        weight += blow_weight(blows[bits_pop(&skills)], attacker, target);
    return weight;
}

// The one place where damage is rounded. The boost is that of a first strike or a critical hit.
static int weight_to_hp(const DuelRules *rules, const Champion *target, int64_t weight, int percent,
                        int boost) {
    int64_t raw = weight * standard_hp(rules, target->level) * percent * boost;
    int64_t defence = PERCENT + target->passives.percent[PASSIVE_DEFENCE];
    int64_t damage = divide_rounded(raw, defence * WHOLE_WEIGHT * PERCENT);
    return damage < MAX_DAMAGE ? (int)damage : MAX_DAMAGE;
}

int damage_of_share(const DuelRules *rules, const Champion *target, int share) {
    return weight_to_hp(rules, target, (int64_t)share * PERCENT, PERCENT, PERCENT);
}

int damage_of_magic(const DuelRules *rules, const Champion *attacker, const Champion *target,
                    int share) {
    int64_t weight = blow_weight((Blow){.magic = (int16_t)share}, attacker, target);
    return weight_to_hp(rules, target, weight, PERCENT, PERCENT);
}

int damage_preview(const DuelRules *rules, const Champion *attacker, const Champion *target,
                   SkillSet skills, int percent) {
    int64_t weight = damage_weight(rules, attacker, target, skills);
    return weight_to_hp(rules, target, weight, percent, PERCENT);
}

static bool meter_fires(const TurnContext *context, Side side, PassiveKind kind, Meter meter) {
    Champion *champion = &context->duel->champion[side];
    if (champion->passives.percent[kind] == 0 ||
        !passive_charge(&champion->passives, kind, &champion->meter[meter]))
        return false;
    turn_note(context->turn, EVENT_PASSIVE, side, (int)kind);
    return true;
}

static int first_strike_bonus(const TurnContext *context, Side side) {
    Champion *attacker = &context->duel->champion[side];
    int bonus = attacker->passives.percent[PASSIVE_FIRST_STRIKE] * !attacker->has_struck;
    attacker->has_struck = true;
    if (bonus > 0)
        turn_note(context->turn, EVENT_PASSIVE, side, PASSIVE_FIRST_STRIKE);
    return bonus;
}

int damage_work_out(const TurnContext *context, Side side, SkillSet skills, int percent) {
    const Champion *attacker = &context->duel->champion[side];
    const Champion *target = &context->duel->champion[other_side(side)];
    int64_t weight = damage_weight(context->rules, attacker, target, skills);
    if (weight == 0)
        return 0;
    int boost = PERCENT + first_strike_bonus(context, side);
    if (meter_fires(context, other_side(side), PASSIVE_EVASION, METER_EVASION))
        return 0;
    if (meter_fires(context, side, PASSIVE_CRITICAL, METER_CRITICAL))
        boost += context->rules->critical_percent - PERCENT;
    if (meter_fires(context, side, PASSIVE_MULTI_ATTACK, METER_MULTI_ATTACK))
        weight += damage_weight(context->rules, attacker, target, CAST_AA);
    return weight_to_hp(context->rules, target, weight, percent, boost);
}

void damage_take(const TurnContext *context, Side side, int damage, EventKind kind) {
    Champion *champion = &context->duel->champion[side];
    int absorbed = min_int(damage, champion->shield);
    int lost = min_int(damage - absorbed, champion->hp);
    champion->shield = (int16_t)(champion->shield - absorbed);
    champion->hp = (int16_t)(champion->hp - lost);
    turn_tally(context->turn, EVENT_ABSORBED, side, absorbed);
    turn_tally(context->turn, kind, side, lost);
}

void damage_land(const TurnContext *context, Side side, int damage) {
    Champion *target = &context->duel->champion[other_side(side)];
    damage_take(context, other_side(side), damage, EVENT_HURT);
    if (target->mark_turns == 0)
        return;
    int owed = target->mark_damage + share_of(damage, target->mark_share);
    target->mark_damage = (int16_t)min_int(owed, MAX_DAMAGE);
}

void damage_steal_life(const TurnContext *context, Side side, int damage) {
    const Champion *champion = &context->duel->champion[side];
    if (champion->lifesteal_turns > 0)
        champion_heal(context, side, share_of(damage, champion->lifesteal));
}
