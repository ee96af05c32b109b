#include "core/duel/champion.h"

static int hp_pool(const DuelRules *rules, const Kit *kit, int level, const Passives *passives) {
    return passive_boost(passives, PASSIVE_HP,
                         percent_of(standard_hp(rules, level), kit->hp_percent));
}

static int energy_pool(const DuelRules *rules, const Passives *passives) {
    return passive_boost(passives, PASSIVE_MP, rules->energy);
}

Champion champion_new(const DuelRules *rules, Mode mode, const Entrant *entrant) {
    Champion champion = {.kit = (uint8_t)entrant->kit,
                         .mode = (uint8_t)mode,
                         .level = (uint8_t)rules->start_level,
                         .passives = entrant->passives,
                         .last_move = NO_MOVE};
    int hp = hp_pool(rules, champion_kit(rules, &champion), champion.level, &champion.passives);
    champion.hp = champion.max_hp = (int16_t)clamp_int(hp, 1, INT16_MAX);
    champion.energy = champion.max_energy = (int16_t)energy_pool(rules, &champion.passives);
    return champion;
}

static void grow_pool(int16_t *now, int16_t *most, int growth) {
    *most = (int16_t)clamp_int(*most + growth, 1, INT16_MAX);
    *now = (int16_t)clamp_int(*now + growth, 0, *most);
}

void champion_grow(const DuelRules *rules, Champion *champion, int level, Passives passives) {
    const Kit *kit = champion_kit(rules, champion);
    grow_pool(&champion->hp, &champion->max_hp,
              hp_pool(rules, kit, level, &passives) -
                  hp_pool(rules, kit, champion->level, &champion->passives));
    grow_pool(&champion->energy, &champion->max_energy,
              energy_pool(rules, &passives) - energy_pool(rules, &champion->passives));
    champion->level = (uint8_t)level;
    champion->passives = passives;
}

int champion_compare_hp(const Champion *a, const Champion *b, int margin) {
    int64_t lead = (int64_t)PERCENT * (a->hp * b->max_hp - b->hp * a->max_hp);
    int64_t needed = (int64_t)margin * a->max_hp * b->max_hp;
    return (lead > needed) - (lead < needed);
}

void champion_begin_turn(Champion *champion) {
    bytes_store(champion->cooldown, bytes_count_down(bytes_load(champion->cooldown)));
    champion->slowed = champion->held_off = champion->hooked = false;
}

void champion_pay(Champion *champion, int energy, Bytes cooldowns) {
    champion->energy = (int16_t)max_int(champion->energy - energy, 0);
    bytes_store(champion->cooldown, bytes_load(champion->cooldown) | cooldowns);
}

void champion_heal(const TurnContext *context, Side side, int amount) {
    Champion *champion = &context->duel->champion[side];
    if (champion->hp == 0)
        return;
    amount = passive_boost(&champion->passives, PASSIVE_HEALING, amount);
    if (champion->burn > 0)
        amount = percent_of(amount, PERCENT - context->rules->burn_healing_cut);
    amount = min_int(amount, champion->max_hp - champion->hp);
    champion->hp = (int16_t)(champion->hp + amount);
    turn_tally(context->turn, EVENT_HEALED, side, amount);
}

// A lane has no fights to win, so every so many CS count as one.
static void heal_after_combat(const TurnContext *context, Side side, int cs) {
    const Champion *champion = &context->duel->champion[side];
    int period = context->rules->cs_per_heal;
    if (champion->cs / period == (champion->cs - cs) / period)
        return;
    int heal = passive_share(&champion->passives, PASSIVE_POST_COMBAT_HEAL, champion->max_hp);
    turn_note(context->turn, EVENT_PASSIVE, side, PASSIVE_POST_COMBAT_HEAL);
    champion_heal(context, side, percent_of(heal, context->rules->heal_scale));
}

void champion_earn_cs(const TurnContext *context, Side side, int cs) {
    Champion *champion = &context->duel->champion[side];
    champion->cs = (int16_t)(champion->cs + cs);
    turn_tally(context->turn, EVENT_CS, side, cs);
    if (champion->passives.percent[PASSIVE_POST_COMBAT_HEAL] > 0)
        heal_after_combat(context, side, cs);

    int needed = context->pace->cs_per_level * PERCENT;
    int experience =
        champion->experience + cs * (PERCENT + champion->passives.percent[PASSIVE_EXPERIENCE]);
    for (; experience >= needed; experience -= needed) {
        if (champion->level == MAX_LEVEL || champion->hp == 0)
            continue;
        champion_grow(context->rules, champion, champion->level + 1, champion->passives);
        turn_note(context->turn, EVENT_LEVEL_UP, side, champion->level);
    }
    champion->experience = (int16_t)experience;
}

void champion_end_turn(const Pace *pace, Champion *champion) {
    champion->energy =
        (int16_t)min_int(champion->energy + pace->energy_regen, champion->max_energy);
    champion->timers = bytes_count_down(champion->timers);
    champion->shield = (int16_t)(champion->shield * (champion->shield_turns > 0));
    champion->bleed = (uint8_t)(champion->bleed * (champion->bleed_turns > 0));
}
