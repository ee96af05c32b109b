// What the opponents are made of, as loaded from data/.
#pragma once

#include "ai/value.h"

enum {
    LEVEL_RANDOM = 0,
    LEVEL_EASY = 1,
    LEVEL_NORMAL = 4,
    LEVEL_HARD = 8,
    LEVEL_MASTER = 10,
    LEVELS = LEVEL_MASTER,
    MAX_STYLES = 24,
};

// An opponent: which mains it leans to, and how well it carries that out.
typedef struct {
    Id style; // empty for none
    int level;
} Bot;

// In the order in which they are tried.
typedef enum {
    WHEN_KILL_RANGE,
    WHEN_IN_DANGER,
    WHEN_HURT,
    WHEN_HP_ADVANTAGE,
    WHEN_HP_DISADVANTAGE,
    WHEN_LAST_HIT_DUE,
    WHEN_CS_BEHIND,
    WHEN_ENERGY_LOW,
    WHEN_SKILLS_ON_CD,
    WHEN_LEVEL_ADVANTAGE,
    WHEN_PLAYER_SKILLS_ON_CD,
    WHEN_AFTER_ATTACK,
    WHEN_AFTER_FARM,
    WHEN_PLAYER_AGGRESSIVE,
    WHEN_PLAYER_FARMING,
    WHEN_PLAYER_PASSIVE,
    // Three names for "otherwise". A style has exactly one of them.
    WHEN_HP_EVEN,
    WHEN_SKILLS_READY,
    WHEN_DEFAULT,
    SITUATIONS,
    FIRST_LAST_RESORT = WHEN_HP_EVEN,
} Situation;

// A way of playing: the first of its situations that holds gives the weights of the mains.
typedef struct {
    Id id;
    int tendency[MODE_COUNT][SITUATIONS][MAIN_COUNT]; // all zero for a situation it ignores
    float liking[MODE_COUNT][MAX_MOVES]; // for each move, against others of its main; 1 as a rule
} Style;

// A level: the one analysis, with less of it.
typedef struct {
    float noise;    // an option that is worth this much less is e times less likely
    float whim;     // the share of its choice that starts from any option, not from sound play
    float read;     // how far it trusts its read of the enemy, at most
    int read_turns; // how many turns that trust takes to grow
    int depth;      // in turns
    bool careful;   // it risks on a read only what the enemy has given away
    Id style;       // for a bot that has none of its own; may be empty
} Strength;

typedef struct {
    const DuelRules *rules;
    int style_count;
    Style styles[MAX_STYLES];
    Strength levels[MODE_COUNT][LEVELS + 1];
    // What every bot reaches for among options of much the same worth, so that it is never idle.
    float instinct[MODE_COUNT][MAX_MOVES];
    uint8_t serves[MODE_COUNT][MAX_MOVES]; // the mains for which a style may play each move
    // The share of its level's noise that a style has, since its mains are noise too.
    float style_noise[MODE_COUNT];
    int hp_margin, low_energy, cs_margin, hurt_percent;
    Network network[MODE_COUNT];
} Brain;
