// What a player can decide for a hero. Each choice's command is "/decide" and the two words that
// decision_find takes.
#pragma once

#include "content/hero_json.h"
#include "screen/screen.h"

typedef void HeroPage(Screen *screen, const AdventureRules *rules, const SavedHero *saved);

HeroPage counsel_show_orders, counsel_show_relics, counsel_show_story;

// The choice to duel the boss of the region where it hunts.
HeroPage counsel_offer_boss;
