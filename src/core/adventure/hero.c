#include "core/adventure/hero.h"

enum { STAT_DICE = 3, DIE_FACES = 6, MAX_EVASION = 75, DEX_PER_CHANCE = 4, STR_PER_BAG_SLOT = 4 };

// Worlds get no harder after this many, and no modded number grows past what a blow can multiply.
enum { HARDEST_GENERATION = 10, MAX_FIGURE = 1 << 19 };

int journal_count(const bool *entries, int count) {
    int filled = 0;
    for (int i = 0; i < count; i++)
        filled += entries[i];
    return filled;
}

HeroGlimpse hero_glimpse(const Hero *hero) {
    HeroGlimpse glimpse = {.ticks = hero->ticks,
                           .kills = hero->kills,
                           .deaths = hero->deaths,
                           .quests = hero->quests,
                           .gold = hero->gold,
                           .level = hero->level,
                           .act = hero->act,
                           .relics = hero->relic_count,
                           .lessons = hero->lessons,
                           .monsters = journal_count(hero->journal.monsters, MAX_MONSTERS)};
    for (int slot = 0; slot < GEAR_SLOTS; slot++)
        glimpse.grades += hero->gear[slot];
    return glimpse;
}

void hero_roll(Rng *rng, int stats[STAT_COUNT]) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        stats[stat] = 0;
        for (int die = 0; die < STAT_DICE; die++)
            stats[stat] += rng_between(rng, 1, DIE_FACES);
    }
}

int generation_danger(const AdventureRules *rules, int generation) {
    return PERCENT + min_int(generation, HARDEST_GENERATION) * rules->danger_per_generation;
}

const Realm *generation_realm(const AdventureRules *rules, int generation) {
    int later = rules->realm_count - 1;
    return &rules->realms[generation == 0 || later == 0 ? 0 : 1 + (generation - 1) % later];
}

int order_settings(const AdventureRules *rules, OrderKind kind) {
    const int counts[ORDER_KINDS] = {[ORDER_REGION] = rules->region_count,
                                     [ORDER_BOLDNESS] = BOLDNESS_COUNT,
                                     [ORDER_SPENDING] = SPENDING_COUNT};
    return counts[kind];
}

Passives hero_passives(const AdventureRules *rules, const Hero *hero) {
    return origin_passives(&rules->origins[ORIGIN_RACE].all[hero->origin[ORIGIN_RACE]],
                           &rules->origins[ORIGIN_CLASS].all[hero->origin[ORIGIN_CLASS]]);
}

static Passives passives_in_force(const AdventureRules *rules, const Hero *hero) {
    Passives own = hero_passives(rules, hero);
    Passives again = own;
    for (PassiveKind kind = 0; kind < PASSIVE_COUNT; kind++)
        if (!rules->regions[hero->orders[ORDER_REGION]].favours[kind])
            again.percent[kind] = 0;
    return passives_add(own, &again);
}

static Perks perks_in_force(const AdventureRules *rules, const Hero *hero) {
    const ForkOutcome *outcome = &hero->tale.outcome;
    Perks perks = generation_realm(rules, hero->generation)->perks;
    for (int i = 0; i < hero->worn_count; i++)
        perks_add(&perks, &rules->relics[hero->worn[i]].perks);
    if (hero->heirloom != NO_INDEX)
        perks_add(&perks, &rules->relics[hero->heirloom].perks);
    if (outcome->fork != NO_INDEX)
        perks_add(&perks, &rules->forks[outcome->fork].answers[outcome->answer].perks);
    return perks;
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
    return clamp_int(passive_boost(&sheet->passives, kind, value), 1, MAX_FIGURE);
}

static void add_stakes(const AdventureRules *rules, const Hero *hero, Sheet *sheet) {
    const Boldness *boldness = &rules->boldness[hero->orders[ORDER_BOLDNESS]];
    sheet->danger = percent_of(boldness->danger, generation_danger(rules, hero->generation));
    sheet->pay = percent_of(boldness->pay, rules->regions[hero->orders[ORDER_REGION]].pay);
    sheet->luck = perk_scale(&sheet->perks, PERK_LUCK, boldness->luck);
}

static void add_perks(const AdventureRules *rules, Sheet *sheet) {
    const Perks *perks = &sheet->perks;
    sheet->max_hp = max_int(perk_scale(perks, PERK_HP, sheet->max_hp), 1);
    sheet->physical = max_int(perk_scale(perks, PERK_PHYSICAL, sheet->physical), 1);
    sheet->magic = max_int(perk_scale(perks, PERK_MAGIC, sheet->magic), 1);
    sheet->defence = perk_scale(perks, PERK_DEFENCE, sheet->defence);
    sheet->haggling = perk_scale(perks, PERK_GREED, sheet->haggling);
    sheet->attack_ticks = perk_hurry(perks, PERK_HASTE, sheet->attack_ticks);
    sheet->travel_ticks = perk_hurry(perks, PERK_STRIDE, rules->travel_ticks);
}

Sheet hero_sheet(const AdventureRules *rules, const Hero *hero) {
    Sheet sheet = {.passives = passives_in_force(rules, hero),
                   .perks = perks_in_force(rules, hero)};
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
    add_perks(rules, &sheet);
    add_stakes(rules, hero, &sheet);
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
