// Many short runs of one hero from one state, and what could be seen in them. The level stands
// still, so nothing differs between two trials but what was changed on purpose.
#pragma once

#include "core/adventure/hero.h"

// Each is a mean. The first ones are the measures of the passives of the same number.
typedef enum {
    SEEN_MAX_HP = PASSIVE_HP,
    SEEN_MP_REGAINED = PASSIVE_MP,
    SEEN_PHYSICAL_HIT = PASSIVE_PHYSICAL_DAMAGE,
    SEEN_MAGIC_HIT = PASSIVE_MAGIC_DAMAGE,
    SEEN_DAMAGE_STOPPED = PASSIVE_DEFENCE,
    SEEN_EVASIONS = PASSIVE_EVASION,
    SEEN_CRITICALS = PASSIVE_CRITICAL,
    SEEN_EXPERIENCE = PASSIVE_EXPERIENCE,
    SEEN_FIRST_HIT = PASSIVE_FIRST_STRIKE,
    SEEN_EXTRA_ATTACKS = PASSIVE_MULTI_ATTACK,
    SEEN_VICTORY_HEAL = PASSIVE_POST_COMBAT_HEAL,
    SEEN_HEALING = PASSIVE_HEALING,
    SEEN_PRICE = PASSIVE_COUNT,
    SEEN_ATTACK_SPEED,
    SEEN_ROAD_SPEED,
    SEEN_DAMAGE_RETURNED,
    SEEN_DAMAGE_LEECHED,
    SEEN_FINISHING_HIT,
    SEEN_WOUNDED_HIT,
    SEEN_REWARD,
    SEEN_RELICS,
    SEEN_POTION,
    SEEN_MONSTER_HIT,
    SEEN_COUNT
} Seen;

typedef struct {
    double part[SEEN_COUNT], whole[SEEN_COUNT];
} HeroTrial;

// A copy of the rules whose first race and class are blank, and in which nothing that a new hero
// comes by has a perk. Free it with g_free.
AdventureRules *hero_trial_rules(const AdventureRules *rules);

// Makes relics common enough to count, or else too rare to slow a trial down.
void hero_trial_count_relics(AdventureRules *scratch, bool common);

// A veteran of the first race and class, with a bag that is nearly full.
Hero hero_trial_subject(const AdventureRules *rules);

HeroTrial hero_trial_run(const AdventureRules *rules, const Hero *subject, int runs);

// In percent: points, for a chance or a share, and otherwise growth.
double hero_trial_effect(const HeroTrial *with, const HeroTrial *without, Seen what);
