// The gauntlet's rules: gauntlet.json and techniques.json. HP is in percent of a champion's own.
#pragma once

#include "content/folder.h"
#include "core/duel/technique.h"

enum { MAX_STAGES = 12, MAX_ROADS = 12, MAX_TIERS = 9, MAX_STARTERS = 8, MAX_LORE = 128 };

// What makes a rival hard. A stage's, a road's and a tier's add up.
typedef struct {
    int level, hp, techniques, cs;
} Might;

typedef struct {
    int start_level, cs_target, turn_limit;
    Might rival;
} RunStage;

typedef struct {
    Id id;
    int rest;  // HP regained before its duel
    int cs;    // the player's head start
    int picks; // techniques that a win brings
    Might rival;
} Road;

typedef struct {
    int mend; // HP regained after a win
    Might rival;
} Tier;

typedef struct {
    int technique;
    int relics; // that the player's heroes must have found
} Starter;

typedef struct {
    int stage_count, road_count, tier_count, starter_count, technique_count;
    RunStage stages[MAX_STAGES];
    Road roads[MAX_ROADS], last_road;
    Tier tiers[MAX_TIERS];
    Starter starters[MAX_STARTERS];
    int bandage; // HP regained in place of a technique
    int wound;   // HP lost with a duel that was not fatal
    Technique techniques[MAX_LORE];
    json_t *technique_source; // their list, for the rules that a match carries
} Gauntlet;

// Whether or not it succeeds, the source is the caller's to release.
bool gauntlet_data_load(const Folder *folder, Gauntlet *gauntlet, GError **error);

// A technique's place, or -1.
static inline int technique_find(const Gauntlet *gauntlet, const char *id) {
    return id_find(gauntlet->techniques, sizeof(Technique), gauntlet->technique_count, id);
}
