#include "core/adventure/relic.h"

static int place_in(const int *relics, int count, int relic) {
    for (int i = 0; i < count; i++)
        if (relics[i] == relic)
            return i;
    return NO_INDEX;
}

bool relic_is_owned(const Hero *hero, int relic) {
    return relic == hero->heirloom || place_in(hero->relics, hero->relic_count, relic) != NO_INDEX;
}

bool relic_is_worn(const Hero *hero, int relic) {
    return relic == hero->heirloom || place_in(hero->worn, hero->worn_count, relic) != NO_INDEX;
}

// Each relic's odds of being the next. Returns their sum.
static int weigh_relics(const AdventureRules *rules, const Hero *hero, int weights[MAX_RELICS]) {
    for (int i = 0; i < rules->relic_count; i++) {
        const Relic *relic = &rules->relics[i];
        bool local = relic->region == hero->orders[ORDER_REGION];
        weights[i] = relic->is_trophy || i == hero->heirloom ? 0
                     : local                                 ? rules->local_relic_odds
                                                             : 1;
    }
    for (int i = 0; i < hero->relic_count; i++)
        weights[hero->relics[i]] = 0;
    int total = 0;
    for (int i = 0; i < rules->relic_count; i++)
        total += weights[i];
    return total;
}

bool relics_remain(const AdventureRules *rules, const Hero *hero) {
    int weights[MAX_RELICS];
    return weigh_relics(rules, hero, weights) > 0;
}

void relic_gain(Journey *journey, int relic, int price) {
    Hero *hero = journey->hero;
    hero->relics[hero->relic_count++] = relic;
    hero->journal.relics[relic] = true;
    if (hero->worn_count < RELIC_SLOTS)
        relic_toggle(hero, relic);
    journey_refresh(journey);
    journey_tell(journey, NEWS_RELIC, .amount = price, .relic = &journey->rules->relics[relic]);
}

void relic_draw(Journey *journey, int price) {
    int weights[MAX_RELICS] = {0};
    int total = weigh_relics(journey->rules, journey->hero, weights);
    if (total == 0)
        return;
    int relic = 0;
    for (int pick = rng_below(&journey->hero->rng, total); (pick -= weights[relic]) >= 0;)
        relic++;
    relic_gain(journey, relic, price);
}

void relic_search(Journey *journey) {
    Hero *hero = journey->hero;
    int victories = curve_at(journey->rules->kills_to_relic, hero->relic_count);
    if (rng_below(&hero->rng, victories * PERCENT) < journey->sheet.luck)
        relic_draw(journey, 0);
}

void relic_toggle(Hero *hero, int relic) {
    int place = place_in(hero->worn, hero->worn_count, relic);
    if (place != NO_INDEX || hero->worn_count == RELIC_SLOTS) {
        hero->worn_count--;
        for (int i = max_int(place, 0); i < hero->worn_count; i++)
            hero->worn[i] = hero->worn[i + 1];
    }
    if (place == NO_INDEX)
        hero->worn[hero->worn_count++] = relic;
}
