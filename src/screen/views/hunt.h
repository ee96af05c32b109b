// A hero at work: the picture, both fighters, and the latest blows.
#pragma once

#include "content/hero_json.h"
#include "core/adventure/journey.h"
#include "screen/screen.h"

enum { MAX_BLOWS = 8 };

// All that happened at the latest moment when anything did. It starts out zeroed.
typedef struct {
    int round; // rises with each such moment
    int64_t at;
    int count;
    Beat beats[MAX_BLOWS]; // without their text
    Pose poses[PARTIES];
    bool felled; // an ordinary monster, which the hero's fight still names
} Blows;

void blows_hear(Blows *blows, const Hero *hero, const News *news);

// Also says when the screen will change.
void hunt_show(Screen *screen, const AdventureRules *rules, const SavedHero *saved,
               const Blows *blows);
