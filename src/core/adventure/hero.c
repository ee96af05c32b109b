#include "core/adventure/hero.h"

#include "core/adventure/quest.h"

enum { STAT_DICE = 3, DIE_FACES = 6, MAX_EVASION = 75, DEX_PER_CHANCE = 4, STR_PER_BAG_SLOT = 4 };

void hero_roll(Rng *rng, int stats[STAT_COUNT]) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        stats[stat] = 0;
        for (int die = 0; die < STAT_DICE; die++)
            stats[stat] += rng_between(rng, 1, DIE_FACES);
    }
}

Hero hero_new(const AdventureRules *rules, const int origin[ORIGIN_KINDS],
              const int rolled[STAT_COUNT], Rng rng) {
    Hero hero = {.rng = rng, .origin = {origin[ORIGIN_RACE], origin[ORIGIN_CLASS]}, .level = 1};
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int value = rolled[stat];
        for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
            value += rules->origins[kind].all[origin[kind]].stats[stat];
        hero.stats[stat] = max_int(value, 1);
    }
    for (int slot = 0; slot < GEAR_SLOTS; slot++)
        hero.gear[slot] = 1;
    Sheet sheet = hero_sheet(rules, &hero);
    hero.hp = sheet.max_hp;
    hero.mp = sheet.max_mp;
    hero.hp_potions = hero.mp_potions = rules->potions_carried;
    hero.wait = rules->travel_ticks;
    hero.quest = quest_draw(rules, &hero);
    return hero;
}

// How a stat scales what it governs, in percent.
static int stat_scale(const AdventureRules *rules, const Hero *hero, Stat stat) {
    return PERCENT + (hero->stats[stat] - AVERAGE_STAT) * rules->stat_percent;
}

static int armour_grade(const Hero *hero) {
    int total = 0;
    for (int slot = WEAPON_SLOT + 1; slot < GEAR_SLOTS; slot++)
        total += hero->gear[slot];
    return 2 * total / (GEAR_SLOTS - 1);
}

static int scaled(const AdventureRules *rules, const Hero *hero, const Sheet *sheet, int value,
                  Stat stat, PassiveKind kind) {
    value = percent_of(value, stat_scale(rules, hero, stat));
    return max_int(passive_boost(&sheet->passives, kind, value), 1);
}

Sheet hero_sheet(const AdventureRules *rules, const Hero *hero) {
    Sheet sheet = {
        .passives = origin_passives(&rules->origins[ORIGIN_RACE].all[hero->origin[ORIGIN_RACE]],
                                    &rules->origins[ORIGIN_CLASS].all[hero->origin[ORIGIN_CLASS]])};
    const uint8_t *bonus = sheet.passives.percent;
    int level = hero->level;
    int attack = curve_at(rules->hero_attack, level) + hero->gear[WEAPON_SLOT];
    int knack = hero->stats[STAT_DEX] / DEX_PER_CHANCE;

    sheet.max_hp =
        scaled(rules, hero, &sheet, curve_at(rules->hero_hp, level), STAT_CON, PASSIVE_HP);
    sheet.max_mp =
        scaled(rules, hero, &sheet, curve_at(rules->hero_mp, level), STAT_WIS, PASSIVE_MP);
    sheet.physical = scaled(rules, hero, &sheet, attack, STAT_STR, PASSIVE_PHYSICAL_DAMAGE);
    sheet.magic = scaled(rules, hero, &sheet, attack, STAT_INT, PASSIVE_MAGIC_DAMAGE);
    sheet.defence = passive_boost(&sheet.passives, PASSIVE_DEFENCE,
                                  curve_at(rules->hero_defence, level) + armour_grade(hero));
    sheet.evasion = min_int(rules->evasion + knack + bonus[PASSIVE_EVASION], MAX_EVASION);
    sheet.critical = rules->critical + knack + bonus[PASSIVE_CRITICAL];
    sheet.attack_ticks = max_int(rules->attack_ticks * PERCENT / (PERCENT + 2 * knack), 1);
    sheet.bag_size = min_int(rules->bag_size + hero->stats[STAT_STR] / STR_PER_BAG_SLOT, MAX_BAG);
    sheet.haggling = stat_scale(rules, hero, STAT_CHA);
    for (int i = 0, learned = hero_talent_count(rules, hero); i < learned; i++)
        sheet.best[rules->talents[i].kind] = &rules->talents[i];
    return sheet;
}

int64_t hero_experience_needed(const AdventureRules *rules, int level) {
    return (int64_t)curve_at(rules->kills_to_level, level) *
           curve_at(rules->monster_experience, level);
}

int hero_talent_count(const AdventureRules *rules, const Hero *hero) {
    int count = 0;
    while (count < rules->talent_count && rules->talents[count].level <= hero->level)
        count++;
    return count;
}
