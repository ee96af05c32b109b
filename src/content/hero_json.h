// A hero as JSON, for the store and for exports. Content is named by id, never by position.
#pragma once

#include "content/adventure_names.h"
#include "content/hero_name.h"
#include "content/json.h"
#include "core/adventure/hero.h"

typedef struct {
    char name[NAME_SIZE];
    int64_t clock; // the time, in ticks since 1970, up to which it has been played
    Hero hero;
    uint64_t id;        // tells it from any other of its name
    int64_t clock_lost; // how far the clock has been seen to go back, and not yet forward again
    HeroGlimpse seen;   // as its player last saw it
    char forebear[NAME_SIZE]; // empty for the first of a line
} SavedHero;

json_t *hero_to_json(const AdventureRules *rules, const SavedHero *saved);

// Upgrades the JSON in place. `source` is what an error calls it. Its key `rules` is left to the
// caller, who passes the rules that it stands for.
bool hero_from_json(const AdventureRules *rules, const char *source, json_t *json, SavedHero *saved,
                    GError **error);
