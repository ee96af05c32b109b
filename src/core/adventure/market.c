#include "core/adventure/market.h"

#include "core/adventure/growth.h"
#include "core/adventure/quest.h"
#include "core/adventure/relic.h"

static void sell_loot(Journey *journey) {
    const AdventureRules *rules = journey->rules;
    Hero *hero = journey->hero;
    int count = hero->bag_count;
    int worth = 0;
    for (int i = 0; i < count; i++)
        worth += curve_at(rules->loot_value, rules->monsters[hero->bag[i]].level);
    int gold = percent_of(percent_of(worth, journey->sheet.pay), journey->sheet.haggling);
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

static int shabbiest_slot(const Hero *hero) {
    int worst = 0;
    for (int slot = 1; slot < GEAR_SLOTS; slot++)
        if (hero->gear[slot] < hero->gear[worst])
            worst = slot;
    return worst;
}

static void put_on(Journey *journey, int slot, int grade) {
    journey->hero->gear[slot] = grade;
    journey_refresh(journey);
    journey_tell(journey, NEWS_BOUGHT, slot, grade);
}

// Replaces the shabbiest piece with the best that the hero can afford, up to its own level.
static bool upgrade_gear(Journey *journey) {
    Hero *hero = journey->hero;
    int worst = shabbiest_slot(hero);
    for (int grade = hero->level; grade > hero->gear[worst]; grade--) {
        if (pay(hero, curve_at(journey->rules->gear_price, grade))) {
            put_on(journey, worst, grade);
            return true;
        }
    }
    return false;
}

// Each price climbs with what has been bought before, so there is always something to save for.
Wish market_wish(const AdventureRules *rules, const Hero *hero) {
    Wish wish = {.kind = (Spending)hero->orders[ORDER_SPENDING], .slot = shabbiest_slot(hero)};
    if (wish.kind == SPEND_CURIOS && !relics_remain(rules, hero))
        wish.kind = SPEND_TRAINING;
    wish.grade = min_int(max_int(hero->gear[wish.slot], hero->level) + hero->wish, MAX_GRADE);
    int64_t above = wish.grade - hero->level;
    int64_t lesson = hero->lessons + 1;
    const int64_t in_loot[SPENDING_COUNT] = {
        [SPEND_GEAR] = rules->fine_gear_price * above,
        [SPEND_TRAINING] = rules->lesson_price * lesson,
        [SPEND_CURIOS] =
            percent_of(curve_at(rules->kills_to_relic, hero->relic_count), rules->curio_price)};
    int64_t price = in_loot[wish.kind] * curve_at(rules->loot_value, hero->level);
    wish.price = price < INT32_MAX ? (int)price : INT32_MAX;
    return wish;
}

static void spend_the_rest(Journey *journey) {
    Hero *hero = journey->hero;
    Wish wish = market_wish(journey->rules, hero);
    if (!pay(hero, wish.price))
        return;
    if (wish.kind == SPEND_GEAR) {
        hero->wish = rng_between(&hero->rng, 1, MAX_WISH);
        put_on(journey, wish.slot, wish.grade);
    } else if (wish.kind == SPEND_TRAINING) {
        Stat stat = growth_raise_a_stat(hero);
        hero->lessons = min_int(hero->lessons + 1, MAX_LESSONS);
        journey_refresh(journey);
        journey_tell(journey, NEWS_LESSON, (int)stat, wish.price);
    } else {
        relic_draw(journey, wish.price);
    }
}

void market_visit(Journey *journey) {
    sell_loot(journey);
    restock(journey, &journey->hero->hp_potions);
    while (upgrade_gear(journey)) {
    }
    restock(journey, &journey->hero->mp_potions);
    spend_the_rest(journey);
}
