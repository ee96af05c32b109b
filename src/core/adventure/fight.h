// Fights, blow by blow.
#pragma once

#include "core/adventure/journey.h"

typedef enum { FIGHT_GOES_ON, FIGHT_WON, FIGHT_LOST } FightResult;

const Monster *fight_monster(const AdventureRules *rules, const Hero *hero);
int fight_monster_max_hp(const AdventureRules *rules, const Hero *hero);

// Meets the boss if it is due, and otherwise a monster that suits the hero.
void fight_start(Journey *journey);

// Whoever is ready next acts.
FightResult fight_step(Journey *journey);
