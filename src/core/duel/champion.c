#include "core/duel/champion.h"

static int hp_pool(const DuelRules *rules, int level, const Passives *passives) {
    return passive_boost(passives, PASSIVE_HP, rules->level[level].hp);
}

static int energy_pool(const DuelRules *rules, const Passives *passives) {
    return passive_boost(passives, PASSIVE_MP, rules->energy);
}

Champion champion_new(const DuelRules *rules, const Passives *passives) {
    Champion champion = {
        .level = (uint8_t)rules->start_level, .passives = *passives, .last_move = NO_MOVE};
    champion.hp = champion.max_hp = (int16_t)hp_pool(rules, champion.level, passives);
    champion.energy = champion.max_energy = (int16_t)energy_pool(rules, passives);
    return champion;
}

static void grow_pool(int16_t *now, int16_t *most, int growth) {
    *most = (int16_t)clamp_int(*most + growth, 1, INT16_MAX);
    *now = (int16_t)clamp_int(*now + growth, 0, *most);
}

void champion_grow(const DuelRules *rules, Champion *champion, int level, Passives passives) {
    grow_pool(&champion->hp, &champion->max_hp,
              hp_pool(rules, level, &passives) -
                  hp_pool(rules, champion->level, &champion->passives));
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

static void count_down(uint8_t *turns) { *turns = (uint8_t)(*turns - (*turns > 0)); }

void champion_tick(Champion *champion) {
    Bytes cooldowns = bytes_load(champion->cooldown);
    bytes_store(champion->cooldown, cooldowns - bytes_nonzero(cooldowns));
}

int champion_spend(Champion *champion, int energy) {
    int spent = min_int(energy, champion->energy);
    champion->energy = (int16_t)(champion->energy - spent);
    return spent;
}

static void raise_guards(const TurnContext *step, Side side, SkillSet skills) {
    Champion *champion = &step->duel->champion[side];
    if (skills & CAST_W1) {
        const Level *level = champion_level(step->rules, champion);
        int shield = (int)divide_rounded((int64_t)level->hp * level->power[SKILL_W1], WHOLE_SHARE);
        champion->shield = (int16_t)passive_boost(&champion->passives, PASSIVE_HEALING, shield);
        champion->shield_turns = (uint8_t)step->pace->shield_turns;
        turn_tally(step->turn, EVENT_SHIELDED, side, champion->shield);
    }
    if (skills & CAST_W2)
        champion->lifesteal_turns = (uint8_t)step->pace->lifesteal_turns;
}

void champion_cast(const TurnContext *step, Side side, SkillSet skills) {
    Champion *champion = &step->duel->champion[side];
    champion_spend(champion, step->rules->combo_cost[skills]);
    bytes_store(champion->cooldown,
                bytes_load(champion->cooldown) | step->pace->cooldowns_started[skills % CAST_AA]);
    if (skills & CAST_GUARDS)
        raise_guards(step, side, skills);
}

void champion_heal(const TurnContext *step, Side side, int amount) {
    Champion *champion = &step->duel->champion[side];
    if (champion->hp == 0)
        return;
    amount = passive_boost(&champion->passives, PASSIVE_HEALING, amount);
    if (champion->burn > 0)
        amount = percent_of(amount, PERCENT - step->rules->burn_healing_cut);
    amount = min_int(amount, champion->max_hp - champion->hp);
    champion->hp = (int16_t)(champion->hp + amount);
    turn_tally(step->turn, EVENT_HEALED, side, amount);
}

// A lane has no fights to win, so every so many CS count as one.
static void heal_after_combat(const TurnContext *step, Side side, int cs) {
    const Champion *champion = &step->duel->champion[side];
    int period = step->rules->cs_per_heal;
    if (champion->cs / period == (champion->cs - cs) / period)
        return;
    int heal = passive_share(&champion->passives, PASSIVE_POST_COMBAT_HEAL, champion->max_hp);
    turn_note(step->turn, EVENT_PASSIVE, side, PASSIVE_POST_COMBAT_HEAL);
    champion_heal(step, side, percent_of(heal, step->rules->heal_scale));
}

void champion_earn_cs(const TurnContext *step, Side side, int cs) {
    Champion *champion = &step->duel->champion[side];
    champion->cs = (int16_t)(champion->cs + cs);
    turn_tally(step->turn, EVENT_CS, side, cs);
    if (champion->passives.percent[PASSIVE_POST_COMBAT_HEAL] > 0)
        heal_after_combat(step, side, cs);

    int needed = step->pace->cs_per_level * PERCENT;
    int experience =
        champion->experience + cs * (PERCENT + champion->passives.percent[PASSIVE_EXPERIENCE]);
    for (; experience >= needed; experience -= needed) {
        if (champion->level == MAX_LEVEL || champion->hp == 0)
            continue;
        champion_grow(step->rules, champion, champion->level + 1, champion->passives);
        turn_note(step->turn, EVENT_LEVEL_UP, side, champion->level);
    }
    champion->experience = (int16_t)experience;
}

void champion_regenerate(const Pace *pace, Champion *champion) {
    champion->energy =
        (int16_t)min_int(champion->energy + pace->energy_regen, champion->max_energy);
    count_down(&champion->lifesteal_turns);
    count_down(&champion->shield_turns);
    champion->shield = (int16_t)(champion->shield * (champion->shield_turns > 0));
}
