#include "core/adventure/growth.h"

Stat growth_raise_a_stat(Hero *hero) {
    int total = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        total += hero->stats[stat] + AVERAGE_STAT;
    int pick = rng_below(&hero->rng, total);
    Stat stat = 0;
    while ((pick -= hero->stats[stat] + AVERAGE_STAT) >= 0)
        stat++;
    hero->stats[stat] = min_int(hero->stats[stat] + 1, MAX_STAT);
    return stat;
}

static void level_up(Journey *journey) {
    const AdventureRules *rules = journey->rules;
    Hero *hero = journey->hero;
    int known = hero_talent_count(rules, hero);
    hero->level++;
    for (int i = 0; i < rules->stats_per_level; i++)
        growth_raise_a_stat(hero);
    journey_refresh(journey);
    hero->hp = journey->sheet.max_hp;
    hero->mp = journey->sheet.max_mp;
    journey_tell(journey, NEWS_LEVEL, .amount = hero->level);
    for (; known < hero_talent_count(rules, hero); known++)
        journey_tell(journey, NEWS_LEARNED, .talent = &rules->talents[known]);
}

void growth_gain_experience(Journey *journey, int reward) {
    Hero *hero = journey->hero;
    if (hero->level == TOP_LEVEL)
        return;
    int gained = passive_boost(&journey->sheet.passives, PASSIVE_EXPERIENCE, reward);
    hero->experience += gained;
    journey_tell(journey, NEWS_EXPERIENCE, reward, gained);
    while (hero->level < TOP_LEVEL &&
           hero->experience >= hero_experience_needed(journey->rules, hero->level)) {
        hero->experience -= hero_experience_needed(journey->rules, hero->level);
        level_up(journey);
    }
    if (hero->level == TOP_LEVEL)
        hero->experience = 0;
}
