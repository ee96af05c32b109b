// A hero in motion, and what it reports as it goes.
#pragma once

#include "core/adventure/hero.h"

// Where a passive applies, `base` is the value before it, and `amount` the value after it.
typedef enum {
    NEWS_FIGHT,        // with `monster`
    NEWS_ATTACK,       // the hero's; amount 0 is a miss
    NEWS_STRUCK,       // base is before defence; amount 0 is an evasion
    NEWS_VICTORY,      // over `monster`
    NEWS_VICTORY_HEAL, // base is without the passive's share
    NEWS_VICTORY_MP,
    NEWS_EXPERIENCE,
    NEWS_POTION,
    NEWS_MP_POTION,
    NEWS_HEAL_SKILL,
    NEWS_LEVEL,   // amount is the new level
    NEWS_LEARNED, // `talent`
    NEWS_LOOT,    // of `monster`
    NEWS_SOLD,    // base items for amount gold
    NEWS_BOUGHT,  // gear of grade amount, for slot base
    NEWS_QUEST,   // for amount gold
    NEWS_ACT,     // amount acts are now over
    NEWS_DEATH,   // to `monster`, losing gear of grade amount from slot base
    NEWS_RELIC,   // `relic`, bought for amount gold or else found
    NEWS_LESSON,  // in stat base, for amount gold
    NEWS_FORK,    // `fork` opens
    NEWS_ANSWER,  // base, to `fork`
    NEWS_OUTCOME, // of answer base to `fork`
    NEWS_COUNT
} NewsKind;

typedef struct {
    NewsKind kind;
    int base, amount;
    int healed;   // what a heal, or an attack's leech, really restored
    int returned; // by thorns
    bool extra, critical, first;
    const Monster *monster;
    const Talent *talent;
    const Relic *relic;
    const Fork *fork;
} News;

typedef struct {
    void (*hear)(void *context, const Hero *hero, const Sheet *sheet, const News *news);
    void *context;
} Listener;

typedef struct {
    const AdventureRules *rules;
    Hero *hero;
    Sheet sheet;
    const Listener *listener; // NULL when nobody listens
} Journey;

// A macro, so that no news is put together unless somebody listens.
#define journey_tell(journey, ...)                                                                 \
    do {                                                                                           \
        if ((journey)->listener)                                                                   \
            (journey)->listener->hear((journey)->listener->context, (journey)->hero,               \
                                      &(journey)->sheet, &(News){__VA_ARGS__});                    \
    } while (0)

static inline void journey_begin(Journey *journey, Doing doing, int ticks) {
    journey->hero->doing = (int)doing;
    journey->hero->wait = ticks;
}

// To be called whenever level, stats, gear, relics or orders have changed.
static inline void journey_refresh(Journey *journey) {
    journey->sheet = hero_sheet(journey->rules, journey->hero);
    journey->hero->hp = min_int(journey->hero->hp, journey->sheet.max_hp);
    journey->hero->mp = min_int(journey->hero->mp, journey->sheet.max_mp);
}

// Returns what was really restored.
static inline int journey_heal(Journey *journey, int amount) {
    int healed = clamp_int(journey->sheet.max_hp - journey->hero->hp, 0, amount);
    journey->hero->hp += healed;
    return healed;
}

static inline void journey_restore_mp(Journey *journey, int amount) {
    journey->hero->mp = min_int(journey->hero->mp + amount, journey->sheet.max_mp);
}
