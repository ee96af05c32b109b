#include "core/adventure/adventure.h"

#include "core/adventure/fight.h"
#include "core/adventure/growth.h"
#include "core/adventure/market.h"
#include "core/adventure/quest.h"

static void move_on(Journey *journey) {
    if (journey->hero->bag_count >= journey->sheet.bag_size)
        journey_begin(journey, DOING_MARKET, journey->rules->market_ticks);
    else
        journey_begin(journey, DOING_TRAVEL, journey->rules->travel_ticks);
}

static void recover(Journey *journey) {
    const Sheet *sheet = &journey->sheet;
    int base = percent_of(sheet->max_hp, journey->rules->victory_heal) +
               journey->hero->stats[STAT_CON] / 2;
    int amount = base + passive_share(&sheet->passives, PASSIVE_POST_COMBAT_HEAL, sheet->max_hp);
    int healed = journey_heal(journey, amount);
    journey_tell(journey, NEWS_VICTORY_HEAL, base, amount, healed);

    int mp = percent_of(sheet->max_mp, journey->rules->victory_mp);
    journey_restore_mp(journey, mp);
    journey_tell(journey, NEWS_VICTORY_MP, .amount = mp);
}

static void take_loot(Journey *journey, const Monster *monster) {
    enum { RARE_DROP_CHANCE = 60 };
    Hero *hero = journey->hero;
    if (hero->bag_count < MAX_BAG)
        hero->bag[hero->bag_count++] = hero->fight.monster;
    journey_tell(journey, NEWS_LOOT, .monster = monster);
    if (hero->fight.monster != hero->quest.monster)
        return;
    if (hero->quest.kind == QUEST_COLLECT)
        quest_progress(journey, QUEST_COLLECT, rng_chance(&hero->rng, RARE_DROP_CHANCE));
    else
        quest_progress(journey, QUEST_HUNT, 1);
}

static void win(Journey *journey) {
    const AdventureRules *rules = journey->rules;
    Hero *hero = journey->hero;
    const Monster *monster = fight_monster(rules, hero);
    int reward = curve_at(rules->monster_experience, hero->fight.level);
    hero->kills++;
    hero->caution = max_int(hero->caution - 1, 0);
    journey_tell(journey, NEWS_VICTORY, .monster = monster);
    recover(journey);
    growth_gain_experience(journey,
                           hero->fight.is_boss ? percent_of(reward, rules->boss_hp) : reward);
    if (hero->fight.is_boss) {
        hero->fight.is_boss = false;
        hero->act++;
        journey_tell(journey, NEWS_ACT, .amount = hero->act);
    } else {
        take_loot(journey, monster);
    }
    quest_progress(journey, QUEST_PATROL, 1);
    move_on(journey);
}

// A slot that holds something, if any does.
static int slot_to_lose(Hero *hero) {
    int slot = rng_below(&hero->rng, GEAR_SLOTS);
    for (int tried = 0; tried < GEAR_SLOTS && hero->gear[slot] == 0; tried++)
        slot = (slot + 1) % GEAR_SLOTS;
    return slot;
}

static void die(Journey *journey) {
    Hero *hero = journey->hero;
    int slot = slot_to_lose(hero);
    int grade = hero->gear[slot];
    hero->gear[slot] = 0;
    hero->deaths++;
    hero->caution = min_int(hero->caution + journey->rules->caution_per_death, TOP_LEVEL);
    journey_refresh(journey);
    journey_tell(journey, NEWS_DEATH, slot, grade, .monster = fight_monster(journey->rules, hero));
    journey_begin(journey, DOING_DEAD, journey->rules->respawn_ticks);
}

static void respawn(Journey *journey) {
    journey->hero->hp = journey->sheet.max_hp;
    journey->hero->mp = journey->sheet.max_mp;
    journey_begin(journey, DOING_MARKET, journey->rules->market_ticks);
}

static void finish_waiting(Journey *journey) {
    switch ((Doing)journey->hero->doing) {
    case DOING_FIGHT: {
        FightResult result = fight_step(journey);
        if (result == FIGHT_WON)
            win(journey);
        else if (result == FIGHT_LOST)
            die(journey);
        break;
    }
    case DOING_TRAVEL:
        quest_progress(journey, QUEST_DELIVER, 1);
        fight_start(journey);
        break;
    case DOING_MARKET:
        market_visit(journey);
        move_on(journey);
        break;
    default: respawn(journey);
    }
}

__attribute__((flatten)) void adventure_advance(const AdventureRules *rules, Hero *hero,
                                                int64_t ticks, const Listener *listener) {
    Journey journey = {rules, hero, hero_sheet(rules, hero), listener};
    while (ticks >= hero->wait) {
        ticks -= hero->wait;
        hero->ticks += hero->wait;
        finish_waiting(&journey);
    }
    hero->wait -= (int)ticks;
    hero->ticks += ticks;
}

Prize adventure_award_duel(const AdventureRules *rules, Hero *hero) {
    Journey journey = {rules, hero, hero_sheet(rules, hero), 0};
    int reward = rules->duel_pay * curve_at(rules->monster_experience, hero->level);
    Prize prize = {.gold = rules->duel_pay * curve_at(rules->loot_value, hero->level)};
    if (hero->level < TOP_LEVEL)
        prize.experience = passive_boost(&journey.sheet.passives, PASSIVE_EXPERIENCE, reward);
    hero->gold += prize.gold;
    growth_gain_experience(&journey, reward);
    return prize;
}
