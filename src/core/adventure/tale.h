// Forks in the story. One opens, is answered by the player or else by the hero, and later has its
// outcome, whose perks last until the next one's. All the answers together choose the ending.
#pragma once

#include "core/adventure/journey.h"

// The answer that the hero gives if left alone: the one that suits its better stat.
int tale_instinct(const AdventureRules *rules, const Hero *hero);

// The fork must be open.
void tale_answer(Journey *journey, int answer);

// Moves on to the next stage, once the last one's time is up.
void tale_go_on(Journey *journey);

// The way in which the hero has answered most, or LEANING_NONE on a tie.
Leaning tale_leaning(const Hero *hero);
