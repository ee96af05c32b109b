#include "core/adventure/market.h"

#include "core/adventure/quest.h"

static void sell_loot(Journey *journey) {
    const AdventureRules *rules = journey->rules;
    Hero *hero = journey->hero;
    int count = hero->bag_count;
    int worth = 0;
    for (int i = 0; i < count; i++)
        worth += curve_at(rules->loot_value, rules->monsters[hero->bag[i]].level);
    int gold = percent_of(worth, journey->sheet.haggling);
    hero->gold += gold;
    hero->bag_count = 0;
    journey_tell(journey, NEWS_SOLD, count, gold);
    quest_progress(journey, QUEST_TRADE, count);
}

static bool pay(Hero *hero, int price) {
    if (hero->gold < price)
        return false;
    hero->gold -= price;
    return true;
}

static void restock(Journey *journey, int *potions) {
    int price = curve_at(journey->rules->potion_price, journey->hero->level);
    while (*potions < journey->rules->potions_carried && pay(journey->hero, price))
        ++*potions;
}

// Replaces the shabbiest piece with the best that the hero can afford and wear.
static bool upgrade_gear(Journey *journey) {
    Hero *hero = journey->hero;
    int worst = 0;
    for (int slot = 1; slot < GEAR_SLOTS; slot++)
        if (hero->gear[slot] < hero->gear[worst])
            worst = slot;
    for (int grade = hero->level; grade > hero->gear[worst]; grade--) {
        if (!pay(hero, curve_at(journey->rules->gear_price, grade)))
            continue;
        hero->gear[worst] = grade;
        journey_refresh(journey);
        journey_tell(journey, NEWS_BOUGHT, worst, grade);
        return true;
    }
    return false;
}

void market_visit(Journey *journey) {
    sell_loot(journey);
    restock(journey, &journey->hero->hp_potions);
    while (upgrade_gear(journey)) {
    }
    restock(journey, &journey->hero->mp_potions);
}
