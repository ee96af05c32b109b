#include "core/duel/damage.h"

enum { WHOLE_WEIGHT = WHOLE_SHARE * PERCENT, MAX_DAMAGE = INT16_MAX };

int damage_weight(const DuelRules *rules, const Champion *attacker, const Champion *target,
                  Skill skill) {
    bool magic = skill == SKILL_E1 || skill == SKILL_IGNITE;
    int bonus = attacker->passives.percent[magic ? PASSIVE_MAGIC_DAMAGE : PASSIVE_PHYSICAL_DAMAGE];
    int weight = champion_level(rules, attacker)->power[skill] * (PERCENT + bonus);
    if (skill != SKILL_Q2)
        return weight;
    int64_t execute = (int64_t)weight * rules->execute_percent * (target->max_hp - target->hp);
    return weight + (int)divide_rounded(execute, (int64_t)PERCENT * target->max_hp);
}

static int combo_weight(const DuelRules *rules, const Champion *attacker, const Champion *target,
                        SkillSet skills) {
    int basic_attacks = !!(skills & CAST_AA) + !!(skills & CAST_SECOND_AA);
    return damage_weight(rules, attacker, target, SKILL_Q1) * !!(skills & CAST_Q1) +
           damage_weight(rules, attacker, target, SKILL_Q2) * !!(skills & CAST_Q2) +
           damage_weight(rules, attacker, target, SKILL_E1) * !!(skills & CAST_E1) +
           damage_weight(rules, attacker, target, SKILL_R) * !!(skills & CAST_R) +
           damage_weight(rules, attacker, target, SKILL_AA) * basic_attacks;
}

// The one place where damage is rounded. The boost is that of a first strike or a critical hit.
static int weight_to_hp(const DuelRules *rules, const Champion *target, int weight, int percent,
                        int boost) {
    int64_t raw = (int64_t)weight * champion_level(rules, target)->hp * percent * boost;
    int64_t defence = PERCENT + target->passives.percent[PASSIVE_DEFENCE];
    int64_t damage = divide_rounded(raw, defence * WHOLE_WEIGHT * PERCENT);
    return damage < MAX_DAMAGE ? (int)damage : MAX_DAMAGE;
}

int damage_of_share(const DuelRules *rules, const Champion *target, int share) {
    return weight_to_hp(rules, target, share * PERCENT, PERCENT, PERCENT);
}

int damage_preview(const DuelRules *rules, const Champion *attacker, const Champion *target,
                   SkillSet skills, int percent) {
    int weight = combo_weight(rules, attacker, target, skills);
    return weight_to_hp(rules, target, weight, percent, PERCENT);
}

static bool meter_fires(const TurnContext *step, Side side, PassiveKind kind, Meter meter) {
    Champion *champion = &step->duel->champion[side];
    if (champion->passives.percent[kind] == 0 ||
        !passive_charge(&champion->passives, kind, &champion->meter[meter]))
        return false;
    turn_note(step->turn, EVENT_PASSIVE, side, (int)kind);
    return true;
}

static int first_strike_bonus(const TurnContext *step, Side side) {
    Champion *attacker = &step->duel->champion[side];
    int bonus = attacker->passives.percent[PASSIVE_FIRST_STRIKE] * !attacker->has_struck;
    attacker->has_struck = true;
    if (bonus > 0)
        turn_note(step->turn, EVENT_PASSIVE, side, PASSIVE_FIRST_STRIKE);
    return bonus;
}

int damage_work_out(const TurnContext *step, Side side, SkillSet skills, int percent) {
    const Champion *attacker = &step->duel->champion[side];
    const Champion *target = &step->duel->champion[other_side(side)];
    int weight = combo_weight(step->rules, attacker, target, skills);
    if (weight == 0)
        return 0;
    int boost = PERCENT + first_strike_bonus(step, side);
    if (meter_fires(step, other_side(side), PASSIVE_EVASION, METER_EVASION))
        return 0;
    if (meter_fires(step, side, PASSIVE_CRITICAL, METER_CRITICAL))
        boost += step->rules->critical_percent - PERCENT;
    if (meter_fires(step, side, PASSIVE_MULTI_ATTACK, METER_MULTI_ATTACK))
        weight += damage_weight(step->rules, attacker, target, SKILL_AA);
    return weight_to_hp(step->rules, target, weight, percent, boost);
}

void damage_take(const TurnContext *step, Side side, int damage, EventKind kind) {
    Champion *champion = &step->duel->champion[side];
    int absorbed = min_int(damage, champion->shield);
    int lost = min_int(damage - absorbed, champion->hp);
    champion->shield = (int16_t)(champion->shield - absorbed);
    champion->hp = (int16_t)(champion->hp - lost);
    turn_tally(step->turn, EVENT_ABSORBED, side, absorbed);
    turn_tally(step->turn, kind, side, lost);
}

void damage_land(const TurnContext *step, Side side, SkillSet skills, int damage) {
    damage_take(step, other_side(side), damage, EVENT_HURT);
    if (!(skills & CAST_IGNITE))
        return;
    Champion *target = &step->duel->champion[other_side(side)];
    int weight = damage_weight(step->rules, &step->duel->champion[side], target, SKILL_IGNITE);
    target->burn = (uint8_t)step->rules->burn_ticks;
    target->burn_damage = (int16_t)weight_to_hp(step->rules, target, weight, PERCENT, PERCENT);
}

void damage_steal_life(const TurnContext *step, Side side, int damage) {
    const Champion *champion = &step->duel->champion[side];
    if (champion->lifesteal_turns == 0)
        return;
    int64_t stolen = (int64_t)damage * champion_level(step->rules, champion)->power[SKILL_W2];
    champion_heal(step, side, (int)divide_rounded(stolen, WHOLE_SHARE));
}

int damage_burn(const TurnContext *step, Side side) {
    Champion *champion = &step->duel->champion[side];
    if (champion->burn == 0)
        return 0;
    champion->burn--;
    damage_take(step, side, champion->burn_damage, EVENT_BURNED);
    return champion->burn_damage;
}
