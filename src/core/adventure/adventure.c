#include "core/adventure/adventure.h"

#include "core/adventure/fight.h"
#include "core/adventure/growth.h"
#include "core/adventure/market.h"
#include "core/adventure/quest.h"
#include "core/adventure/relic.h"
#include "core/adventure/tale.h"

#include <string.h>

static Journey journey_of(const AdventureRules *rules, Hero *hero, const Listener *listener) {
    return (Journey){rules, hero, hero_sheet(rules, hero), listener};
}

static void refill(const Sheet *sheet, Hero *hero) {
    hero->hp = sheet->max_hp;
    hero->mp = sheet->max_mp;
}

Hero adventure_begin(const AdventureRules *rules, const int origin[ORIGIN_KINDS],
                     const int rolled[STAT_COUNT], Rng rng) {
    Hero hero = {.rng = rng,
                 .origin = {origin[ORIGIN_RACE], origin[ORIGIN_CLASS]},
                 .level = 1,
                 .hp_potions = rules->potions_carried,
                 .mp_potions = rules->potions_carried,
                 .wait = rules->travel_ticks,
                 .orders[ORDER_BOLDNESS] = BOLD_STEADY,
                 .wish = 1,
                 .heirloom = NO_INDEX,
                 .tale = {.due = rules->first_fork_ticks, .outcome.fork = NO_INDEX}};
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int value = rolled[stat];
        for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
            value += rules->origins[kind].all[origin[kind]].stats[stat];
        hero.stats[stat] = max_int(value, 1);
    }
    for (int slot = 0; slot < GEAR_SLOTS; slot++)
        hero.gear[slot] = 1;
    Sheet sheet = hero_sheet(rules, &hero);
    refill(&sheet, &hero);
    hero.quest = quest_draw(rules, &hero);
    hero.tale.fork = rng_below(&hero.rng, rules->fork_count);
    return hero;
}

void adventure_inherit(const AdventureRules *rules, Hero *heir, const Hero *forebear,
                       int heirloom) {
    heir->generation = min_int(forebear->generation + 1, MAX_GENERATION);
    heir->heirloom = heirloom;
    heir->journal = forebear->journal;
    Sheet sheet = hero_sheet(rules, heir);
    refill(&sheet, heir);
}

static void move_on(Journey *journey) {
    if (journey->hero->bag_count >= journey->sheet.bag_size)
        journey_begin(journey, DOING_MARKET, journey->rules->market_ticks);
    else
        journey_begin(journey, DOING_TRAVEL, journey->sheet.travel_ticks);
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
    hero->journal.monsters[hero->fight.monster] = true;
    journey_tell(journey, NEWS_LOOT, .monster = monster);
    relic_search(journey);
    if (hero->fight.monster != hero->quest.monster)
        return;
    if (hero->quest.kind == QUEST_COLLECT)
        quest_progress(journey, QUEST_COLLECT, rng_chance(&hero->rng, RARE_DROP_CHANCE));
    else
        quest_progress(journey, QUEST_HUNT, 1);
}

static void end_act(Journey *journey) {
    Hero *hero = journey->hero;
    hero->fight.is_boss = false;
    if (++hero->act == journey->rules->act_count) {
        hero->ending = (int)tale_leaning(hero);
        hero->journal.endings[hero->ending] = true;
    }
    journey_tell(journey, NEWS_ACT, .amount = hero->act);
}

static void win(Journey *journey) {
    const AdventureRules *rules = journey->rules;
    Hero *hero = journey->hero;
    const Monster *monster = fight_monster(rules, hero);
    int usual = curve_at(rules->monster_experience, hero->fight.level);
    int reward =
        perk_scale(&journey->sheet.perks, PERK_STUDY, percent_of(usual, journey->sheet.pay));
    hero->kills++;
    hero->caution = max_int(hero->caution - 1, 0);
    journey_tell(journey, NEWS_VICTORY, .monster = monster);
    recover(journey);
    growth_gain_experience(journey,
                           hero->fight.is_boss ? percent_of(reward, rules->boss_hp) : reward);
    if (hero->fight.is_boss)
        end_act(journey);
    else
        take_loot(journey, monster);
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
    journey_begin(journey, DOING_DEAD,
                  journey->rules->respawn_ticks +
                      journey->rules->respawn_ticks_per_level * hero->level);
}

static void respawn(Journey *journey) {
    refill(&journey->sheet, journey->hero);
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
        if (journey->hero->ticks >= journey->hero->tale.due)
            tale_go_on(journey);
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
    Journey journey = journey_of(rules, hero, listener);
    while (ticks >= hero->wait) {
        ticks -= hero->wait;
        hero->ticks += hero->wait;
        finish_waiting(&journey);
    }
    hero->wait -= (int)ticks;
    hero->ticks += ticks;
}

bool adventure_decide(const AdventureRules *rules, Hero *hero, HeroDecision decision) {
    Journey journey = journey_of(rules, hero, 0);
    switch (decision.kind) {
    case DECIDE_ORDER: hero->orders[decision.subject] = decision.value; break;
    case DECIDE_RELIC:
        if (!relic_is_owned(hero, decision.subject) || decision.subject == hero->heirloom)
            return false;
        relic_toggle(hero, decision.subject);
        break;
    case DECIDE_FORK:
        if (hero->tale.stage != TALE_OPEN || hero->tale.fork != decision.subject)
            return false;
        tale_answer(&journey, decision.value);
    }
    journey_refresh(&journey);
    return true;
}

// The experience is before the hero's passive.
static void count_earnings(void *context, const Hero *hero, const Sheet *sheet, const News *news) {
    enum { MAX_PRIZE = 1 << 28 };
    Prize *earned = context;
    (void)hero;
    (void)sheet;
    if (news->kind == NEWS_EXPERIENCE)
        earned->experience += min_int(news->base, MAX_PRIZE - earned->experience);
    if (news->kind == NEWS_SOLD || news->kind == NEWS_QUEST)
        earned->gold += min_int(news->amount, MAX_PRIZE - earned->gold);
}

Prize adventure_award_duel(const AdventureRules *rules, Hero *hero, int region) {
    Prize prize = {0};
    Hero ahead = *hero;
    while (ahead.kills - hero->kills < rules->duel_pay && ahead.ticks - hero->ticks < TICKS_PER_DAY)
        adventure_advance(rules, &ahead, TICKS_PER_MINUTE, &(Listener){count_earnings, &prize});

    Journey journey = journey_of(rules, hero, 0);
    int reward = prize.experience;
    prize.experience = passive_boost(&journey.sheet.passives, PASSIVE_EXPERIENCE, reward);
    hero->gold += prize.gold;
    growth_gain_experience(&journey, reward);
    int trophy = region_trophy(rules, region);
    if (trophy != NO_INDEX && !relic_is_owned(hero, trophy)) {
        relic_gain(&journey, trophy, 0);
        memcpy(prize.relic, rules->relics[trophy].id, sizeof prize.relic);
    }
    return prize;
}
