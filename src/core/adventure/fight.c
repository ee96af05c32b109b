#include "core/adventure/fight.h"

#include "core/adventure/quest.h"

// A region draws so many times for a monster of its own build, and then takes what comes.
enum { QUARRY_CHANCE = 50, REGION_DRAWS = 6 };

const Monster *fight_monster(const AdventureRules *rules, const Hero *hero) {
    return hero->fight.is_boss ? &rules->bosses[hero->act] : &rules->monsters[hero->fight.monster];
}

static const Build *monster_build(const AdventureRules *rules, const Hero *hero) {
    return &rules->builds[fight_monster(rules, hero)->build];
}

int fight_monster_max_hp(const AdventureRules *rules, const Hero *hero) {
    int hp =
        percent_of(curve_at(rules->monster_hp, hero->fight.level), monster_build(rules, hero)->hp);
    return max_int(hero->fight.is_boss ? percent_of(hp, rules->boss_hp) : hp, 1);
}

static int monster_ticks(const AdventureRules *rules, const Hero *hero) {
    return max_int(percent_of(rules->attack_ticks, monster_build(rules, hero)->interval), 1);
}

static int next_monster(Journey *journey) {
    Hero *hero = journey->hero;
    bool hunting = hero->quest.kind == QUEST_HUNT || hero->quest.kind == QUEST_COLLECT;
    if (hunting && hero->caution == 0 && rng_chance(&hero->rng, QUARRY_CHANCE))
        return hero->quest.monster;
    const AdventureRules *rules = journey->rules;
    int level = max_int(hero->level - hero->caution, 1);
    int build = rules->regions[hero->orders[ORDER_REGION]].build;
    int monster = monster_near(rules, &hero->rng, level);
    for (int i = 1;
         build != NO_INDEX && i < REGION_DRAWS && rules->monsters[monster].build != build; i++)
        monster = monster_near(rules, &hero->rng, level);
    return monster;
}

static void wait_for_next_blow(Journey *journey) {
    Fight *fight = &journey->hero->fight;
    int ticks = min_int(fight->hero_ready_in, fight->monster_ready_in);
    fight->hero_ready_in -= ticks;
    fight->monster_ready_in -= ticks;
    journey_begin(journey, DOING_FIGHT, ticks);
}

void fight_start(Journey *journey) {
    const AdventureRules *rules = journey->rules;
    Hero *hero = journey->hero;
    Fight *fight = &hero->fight;
    *fight = (Fight){.is_boss = hero->boss_is_due && hero->caution == 0};
    if (fight->is_boss)
        hero->boss_is_due = false;
    else
        fight->monster = next_monster(journey);
    // A new hero is spared the monsters' full spread of levels, which would be most of its own.
    fight->level = min_int(fight_monster(rules, hero)->level, hero->level + hero->level / 4);
    fight->hp = fight_monster_max_hp(rules, hero);
    fight->hero_ready_in = journey->sheet.attack_ticks;
    fight->monster_ready_in = monster_ticks(rules, hero);
    wait_for_next_blow(journey);
    journey_tell(journey, NEWS_FIGHT, .monster = fight_monster(rules, hero));
}

static int vary(Journey *journey, int damage) {
    int spread = journey->rules->damage_spread;
    return percent_of(damage, rng_between(&journey->hero->rng, PERCENT - spread, PERCENT + spread));
}

static bool hp_is_below(const Journey *journey, int percent) {
    return (int64_t)journey->hero->hp * PERCENT < (int64_t)journey->sheet.max_hp * percent;
}

// Adds the perks that wait for one side or the other to be down to half its HP.
static int press(const Journey *journey, int damage) {
    const Perks *perks = &journey->sheet.perks;
    const Hero *hero = journey->hero;
    if (perks->percent[PERK_FURY] != 0 && hp_is_below(journey, PERCENT / 2))
        damage = perk_scale(perks, PERK_FURY, damage);
    if (perks->percent[PERK_FINISHER] != 0 &&
        2 * hero->fight.hp < fight_monster_max_hp(journey->rules, hero))
        damage = perk_scale(perks, PERK_FINISHER, damage);
    return damage;
}

static void attack(Journey *journey, const Talent *talent, bool extra) {
    const Sheet *sheet = &journey->sheet;
    Hero *hero = journey->hero;
    const Build *build = monster_build(journey->rules, hero);
    bool magic = talent && talent->kind == TALENT_MAGIC;
    bool critical = rng_chance(&hero->rng, sheet->critical);
    bool lands = !rng_chance(&hero->rng, build->evasion);
    bool first = !hero->fight.has_struck;

    int base = magic ? sheet->magic : percent_of(sheet->physical, PERCENT - build->armour);
    base = vary(journey, percent_of(press(journey, base), talent ? talent->power : PERCENT));
    base =
        max_int(percent_of(base, critical ? journey->rules->critical_percent : PERCENT), 1) * lands;
    int amount = first ? passive_boost(&sheet->passives, PASSIVE_FIRST_STRIKE, base) : base;
    hero->fight.has_struck = true;
    hero->fight.hp = max_int(hero->fight.hp - amount, 0);
    int healed = journey_heal(journey, perk_share(&sheet->perks, PERK_LEECH, amount));
    journey_tell(journey, NEWS_ATTACK, base, amount, healed, .extra = extra,
                 .critical = critical && lands, .first = first, .talent = talent);
}

static bool can_afford(const Hero *hero, const Talent *talent) {
    return talent && hero->mp >= talent->mp;
}

// A skill, now and then, of the kind that the hero is better at, and never with a heal's MP.
static const Talent *pick_attack_talent(Journey *journey) {
    const Sheet *sheet = &journey->sheet;
    Hero *hero = journey->hero;
    if (!rng_chance(&hero->rng, journey->rules->talent_chance))
        return 0;
    bool magic = rng_below(&hero->rng, sheet->physical + sheet->magic) < sheet->magic;
    const Talent *talent = sheet->best[magic ? TALENT_MAGIC : TALENT_PHYSICAL];
    int reserve = sheet->best[TALENT_HEAL] ? sheet->best[TALENT_HEAL]->mp : 0;
    if (!talent || hero->mp < talent->mp + reserve)
        return 0;
    hero->mp -= talent->mp;
    return talent;
}

static void heal(Journey *journey, NewsKind kind, int base, const Talent *talent) {
    int amount = passive_boost(&journey->sheet.passives, PASSIVE_HEALING, base);
    int healed = journey_heal(journey, amount);
    journey_tell(journey, kind, base, amount, healed, .talent = talent);
}

static bool tend_wounds(Journey *journey) {
    const AdventureRules *rules = journey->rules;
    Hero *hero = journey->hero;
    const Talent *talent = journey->sheet.best[TALENT_HEAL];
    if (hero->hp_potions > 0 && hp_is_below(journey, rules->potion_below)) {
        hero->hp_potions--;
        int potion = curve_at(rules->potion_heal, hero->level);
        heal(journey, NEWS_POTION, perk_scale(&journey->sheet.perks, PERK_BREW, potion), 0);
        return true;
    }
    if (!talent || !hp_is_below(journey, rules->heal_below))
        return false;
    if (!can_afford(hero, talent) && hero->mp_potions > 0) {
        int mp = curve_at(rules->potion_mp, hero->level);
        hero->mp_potions--;
        journey_restore_mp(journey, mp);
        journey_tell(journey, NEWS_MP_POTION, .amount = mp);
    }
    if (!can_afford(hero, talent))
        return false;
    hero->mp -= talent->mp;
    heal(journey, NEWS_HEAL_SKILL,
         talent->flat + percent_of(journey->sheet.max_hp, talent->percent), talent);
    return true;
}

static void hero_acts(Journey *journey) {
    Hero *hero = journey->hero;
    hero->fight.hero_ready_in = journey->sheet.attack_ticks;
    if (tend_wounds(journey))
        return;
    attack(journey, pick_attack_talent(journey), false);
    // The extra blow comes even when the first one has killed, so that its odds are as declared.
    if (rng_chance(&hero->rng, journey->sheet.passives.percent[PASSIVE_MULTI_ATTACK]))
        attack(journey, 0, true);
}

static void monster_acts(Journey *journey) {
    const AdventureRules *rules = journey->rules;
    Hero *hero = journey->hero;
    const Build *build = monster_build(rules, hero);
    hero->fight.monster_ready_in = monster_ticks(rules, hero);
    int usual = percent_of(curve_at(rules->monster_attack, hero->fight.level), build->attack);
    int base = vary(journey, percent_of(usual, journey->sheet.danger));
    int64_t half = curve_at(rules->defence_for_half, hero->fight.level);
    int defence = percent_of(journey->sheet.defence, PERCENT - build->piercing);
    int amount = max_int((int)divide_rounded(base * half, half + defence), 1);
    amount *= !rng_chance(&hero->rng, journey->sheet.evasion);
    hero->hp = max_int(hero->hp - amount, 0);
    int returned = hero->hp > 0 ? perk_share(&journey->sheet.perks, PERK_THORNS, amount) : 0;
    hero->fight.hp = max_int(hero->fight.hp - returned, 0);
    journey_tell(journey, NEWS_STRUCK, base, amount, .returned = returned,
                 .monster = fight_monster(rules, hero));
}

FightResult fight_step(Journey *journey) {
    Hero *hero = journey->hero;
    if (hero->fight.hero_ready_in == 0)
        hero_acts(journey);
    else
        monster_acts(journey);
    wait_for_next_blow(journey);
    return hero->fight.hp == 0 ? FIGHT_WON : hero->hp == 0 ? FIGHT_LOST : FIGHT_GOES_ON;
}
