// What the opponents are made of, as loaded from data/.
#pragma once

#include "ai/value.h"

// The first three are the personalities. They and the next two play by a style.
typedef enum {
    BOT_AGGRESSIVE,
    BOT_CALCULATED,
    BOT_REACTIVE,
    BOT_EASY,
    BOT_NORMAL,
    BOT_RANDOM,
    BOT_HARD,
    BOT_COUNT
} BotKind;

enum { PERSONALITIES = BOT_EASY, STYLES = BOT_RANDOM };

// In the order in which they are tried.
typedef enum {
    WHEN_KILL_RANGE,
    WHEN_IN_DANGER,
    WHEN_HP_ADVANTAGE,
    WHEN_HP_DISADVANTAGE,
    WHEN_HP_EVEN,
    WHEN_LAST_HIT_DUE,
    WHEN_CS_BEHIND,
    WHEN_ENERGY_LOW,
    WHEN_SKILLS_ON_CD,
    WHEN_LEVEL_ADVANTAGE,
    WHEN_SKILLS_READY,
    WHEN_PLAYER_AGGRESSIVE,
    WHEN_PLAYER_FARMING,
    WHEN_PLAYER_PASSIVE,
    WHEN_DEFAULT,
    SITUATIONS
} Situation;

// A way of playing: the first of its situations that holds gives the weights of the mains.
typedef struct {
    int tendency[MODE_COUNT][SITUATIONS][MAIN_COUNT]; // all zero for a situation it ignores
    int subs[MAIN_COUNT][SUB_COUNT];                  // intent: the weights of each main's subs
    int taste[ACT_COUNT];                             // tactics: its liking for each action
    int aims[AIM_COUNT];
    int stray; // the percent of turns on which it picks any legal move
} Style;

typedef struct {
    const DuelRules *rules;
    Style styles[STYLES];
    int hp_margin, low_energy, cs_margin;
    int zone_after_farm; // how many times more a style likes to zone one who has just farmed
    Network network[MODE_COUNT];
} Brain;
