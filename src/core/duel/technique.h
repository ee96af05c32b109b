// A technique: something that a champion has learned beyond its kit, for intent mode.
#pragma once

#include "core/duel/ability.h"
#include "core/duel/skill.h"
#include "core/id.h"

enum { MAX_TECHNIQUES = 16, MAX_TECHNIQUE_EFFECTS = 3 };

// One bit for each place in a kit's list.
typedef unsigned TechniqueSet;

typedef enum {
    TECHNIQUE_RIDER, // effects that ride on a move, at the end of its turn
    TECHNIQUE_SKILL, // a change to one skill
    TECHNIQUE_SENSE, // knowledge for whoever plays it, which changes no rule
} TechniqueKind;

// The intents with any of these mains and any of these subs. An empty set allows all.
typedef struct {
    unsigned mains, subs;
} Intents;

typedef enum {
    OCCASION_ALWAYS,
    OCCASION_LOW,     // its own HP is under a third
    OCCASION_FOE_LOW, // its enemy's is
    OCCASION_BEHIND,  // in CS
    // The rest are known only once the turn has been played.
    OCCASION_LANDS,
    OCCASION_STRUCK,
    OCCASION_UNHURT,
    OCCASION_REPEATS, // its own last main
    OCCASION_MATCHES, // its enemy's main
    OCCASION_COUNT
} Occasion;

typedef struct {
    Intents own;   // for a sense, on the turn before
    Intents enemy; // for a sense, those that it watches for
    Occasion occasion;
    int every, until; // only on each so many turns, and only up to this one; 0 for any
} Trigger;

typedef enum {
    SENSE_MAIN,    // which main the enemy has chosen
    SENSE_SUB,     // which sub
    SENSE_WHETHER, // whether its choice is one that is watched for
    SENSE_ABSENT,  // one main that it has not chosen
    SENSE_ODDS,    // how likely each main is
    SENSE_STYLE,   // its style, and so its tells
    SENSE_COUNT
} Sense;

typedef struct {
    EffectKind kind;
    Effect size;
} TechniqueEffect;

typedef struct {
    Id id;
    TechniqueKind kind;
    Trigger trigger;
    Sense sense;
    Skill skill;
    int cost, cooldown; // added to the skill's
    int range;          // in place of the skill's, or 0
    int effect_count;
    TechniqueEffect effects[MAX_TECHNIQUE_EFFECTS];
} Technique;
