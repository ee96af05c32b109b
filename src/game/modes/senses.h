// Intent mode's techniques of knowledge: what a player is let know of a bot before choosing.
#pragma once

#include "game/match.h"

typedef struct {
    const Technique *technique;
    MoveSet possible; // all that the enemy's move could be, given this
    Intents about;    // what it says that the enemy has chosen or, if not `holds`, has not
    bool holds;
    float odds[MAIN_COUNT]; // for SENSE_ODDS
    const Style *style;     // for SENSE_STYLE; NULL if it has none
} Insight;

// This turn's, and how many. There are none unless the enemy is a bot.
int senses_of(Match *match, Side side, Insight insights[MAX_TECHNIQUES]);
