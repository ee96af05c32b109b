// A hero as JSON, for the store and for exports. Content is named by id, never by position.
#pragma once

#include "content/document.h"
#include "core/adventure/hero.h"

enum { HERO_FORMAT = 1, MAX_NAME_CHARACTERS = 24, NAME_SIZE = 4 * MAX_NAME_CHARACTERS + 1 };

typedef struct {
    char name[NAME_SIZE];
    int64_t clock; // the time, in ticks since 1970, up to which it has been played
    Hero hero;
} SavedHero;

json_t *hero_to_json(const AdventureRules *rules, const SavedHero *saved);

// `source` is what an error calls the JSON.
bool hero_from_json(const AdventureRules *rules, const char *source, json_t *json, SavedHero *saved,
                    GError **error);

// Trims a name and composes its characters. False if it is empty, too long or not plain text.
bool hero_name_clean(const char *typed, char name[NAME_SIZE]);
