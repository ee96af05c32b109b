// Quests, and the choice of what to meet next.
#pragma once

#include "core/adventure/journey.h"

// A monster of about this level.
int monster_near(const AdventureRules *rules, Rng *rng, int level);

Quest quest_draw(const AdventureRules *rules, Hero *hero);

// Counts towards the quest if it is of this kind, and pays and replaces it when it is done.
void quest_progress(Journey *journey, QuestKind kind, int amount);
