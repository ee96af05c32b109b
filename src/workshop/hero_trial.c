#include "workshop/hero_trial.h"

#include "core/adventure/adventure.h"
#include "core/adventure/fight.h"

#include <glib.h>
#include <math.h>

enum { TRIAL_LEVEL = 60, RUN_TICKS = 2000 };

typedef struct {
    const AdventureRules *rules;
    HeroTrial trial;
    NewsKind last_kind; // of the news before this one, not counting a monster's blows
    int64_t last_at;
    bool hero_was_low, monster_was_low;
} Observer;

static void see(Observer *observer, Seen what, double part, double whole) {
    observer->trial.part[what] += part;
    observer->trial.whole[what] += whole;
}

static void see_attack(Observer *observer, const News *news, bool had_room_to_heal) {
    see(observer, SEEN_EXTRA_ATTACKS, news->extra, !news->extra);
    if (news->amount == 0)
        return;
    see(observer, SEEN_CRITICALS, news->critical, 1);
    if (had_room_to_heal)
        see(observer, SEEN_DAMAGE_LEECHED, news->healed, news->amount);
    if (news->first) {
        see(observer, SEEN_FIRST_HIT, news->amount, news->base);
    } else if (!news->critical && !news->talent) {
        see(observer, SEEN_PHYSICAL_HIT, news->amount, 1);
        see(observer, SEEN_WOUNDED_HIT, observer->hero_was_low * news->amount,
            observer->hero_was_low);
        see(observer, SEEN_FINISHING_HIT, observer->monster_was_low * news->amount,
            observer->monster_was_low);
    } else if (!news->critical && news->talent->kind == TALENT_MAGIC) {
        see(observer, SEEN_MAGIC_HIT, news->amount, 1);
    }
}

static void see_struck(Observer *observer, const News *news) {
    see(observer, SEEN_EVASIONS, news->amount == 0, 1);
    see(observer, SEEN_MONSTER_HIT, news->base, 1);
    see(observer, SEEN_DAMAGE_RETURNED, news->returned, news->amount);
    // What is stopped, over what gets through, is in proportion to defence.
    if (news->amount > 0)
        see(observer, SEEN_DAMAGE_STOPPED, news->base - news->amount, news->amount);
}

static void see_pace(Observer *observer, const Hero *hero, const News *news) {
    double ticks = (double)(hero->ticks - observer->last_at);
    if (news->kind == NEWS_ATTACK && observer->last_kind == NEWS_FIGHT)
        see(observer, SEEN_ATTACK_SPEED, 1, ticks);
    if (news->kind == NEWS_FIGHT && observer->last_kind == NEWS_LOOT)
        see(observer, SEEN_ROAD_SPEED, 1, ticks);
    if (news->kind != NEWS_STRUCK) {
        observer->last_kind = news->kind;
        observer->last_at = hero->ticks;
    }
}

static void hear(void *context, const Hero *hero, const Sheet *sheet, const News *news) {
    Observer *observer = context;
    switch (news->kind) {
    case NEWS_FIGHT: see(observer, SEEN_MAX_HP, sheet->max_hp, 1); break;
    case NEWS_ATTACK: see_attack(observer, news, hero->hp < sheet->max_hp); break;
    case NEWS_STRUCK: see_struck(observer, news); break;
    case NEWS_VICTORY_MP: see(observer, SEEN_MP_REGAINED, news->amount, 1); break;
    case NEWS_VICTORY_HEAL: see(observer, SEEN_VICTORY_HEAL, news->amount, sheet->max_hp); break;
    case NEWS_EXPERIENCE:
        see(observer, SEEN_EXPERIENCE, news->amount, news->base);
        see(observer, SEEN_REWARD, news->base, 1);
        break;
    case NEWS_POTION: see(observer, SEEN_POTION, news->base, 1); __attribute__((fallthrough));
    case NEWS_HEAL_SKILL: see(observer, SEEN_HEALING, news->amount, news->base); break;
    case NEWS_SOLD: see(observer, SEEN_PRICE, news->amount, news->base); break;
    case NEWS_LOOT: see(observer, SEEN_RELICS, 0, 1); break;
    case NEWS_RELIC: see(observer, SEEN_RELICS, 1, 0); break;
    default: break;
    }
    see_pace(observer, hero, news);
    observer->hero_was_low = 2 * hero->hp < sheet->max_hp;
    observer->monster_was_low = 2 * hero->fight.hp < fight_monster_max_hp(observer->rules, hero);
}

void hero_trial_count_relics(AdventureRules *scratch, bool common) {
    scratch->kills_to_relic = (Curve){.base = common ? 3 : RUN_TICKS};
}

AdventureRules *hero_trial_rules(const AdventureRules *rules) {
    AdventureRules *scratch = g_memdup2(rules, sizeof *rules);
    scratch->origins[ORIGIN_RACE].all[0] = scratch->origins[ORIGIN_CLASS].all[0] = (Origin){0};
    memset(scratch->relics, 0, sizeof scratch->relics);
    scratch->relic_count = MAX_RELICS;
    scratch->realms[0].perks = (Perks){0};
    hero_trial_count_relics(scratch, false);
    return scratch;
}

Hero hero_trial_subject(const AdventureRules *rules) {
    int rolled[STAT_COUNT];
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        rolled[stat] = AVERAGE_STAT + TRIAL_LEVEL * rules->stats_per_level / STAT_COUNT;
    Hero veteran = adventure_begin(rules, (const int[ORIGIN_KINDS]){0}, rolled, (Rng){0});
    veteran.level = TRIAL_LEVEL;
    for (int slot = 0; slot < GEAR_SLOTS; slot++)
        veteran.gear[slot] = TRIAL_LEVEL;
    Sheet sheet = hero_sheet(rules, &veteran);
    veteran.hp = sheet.max_hp / 2;
    veteran.mp = sheet.max_mp;
    veteran.quest = (Quest){QUEST_PATROL, .needed = INT32_MAX};
    veteran.tale.due = INT64_MAX;
    for (; veteran.bag_count < sheet.bag_size - 1; veteran.bag_count++)
        veteran.bag[veteran.bag_count] =
            min_int(rules->first_monster[TRIAL_LEVEL], rules->monster_count - 1);
    return veteran;
}

HeroTrial hero_trial_run(const AdventureRules *rules, const Hero *subject, int runs) {
    Observer observer = {.rules = rules};
    for (int seed = 0; seed < runs; seed++) {
        Hero hero = *subject;
        hero.rng = rng_stream((uint64_t)seed, 0);
        observer.last_kind = NEWS_COUNT;
        adventure_advance(rules, &hero, RUN_TICKS, &(Listener){hear, &observer});
    }
    return observer.trial;
}

double hero_trial_effect(const HeroTrial *with, const HeroTrial *without, Seen what) {
    double more = with->part[what] / with->whole[what];
    double less = without->part[what] / without->whole[what];
    bool adds = what == SEEN_EVASIONS || what == SEEN_CRITICALS || what == SEEN_EXTRA_ATTACKS ||
                what == SEEN_VICTORY_HEAL || what == SEEN_DAMAGE_RETURNED ||
                what == SEEN_DAMAGE_LEECHED;
    double percent = PERCENT * (adds ? more - less : more / less - 1);
    return isfinite(percent) ? round(percent * 10) / 10 : 0;
}
