// Races and classes. Both are an origin: stat modifiers and passives under an id.
#pragma once

#include "core/hero/passive.h"
#include "core/id.h"

typedef enum { STAT_STR, STAT_CON, STAT_DEX, STAT_INT, STAT_WIS, STAT_CHA, STAT_COUNT } Stat;

typedef enum { ORIGIN_RACE, ORIGIN_CLASS, ORIGIN_KINDS } OriginKind;

enum { MAX_ORIGINS = 64 };

typedef struct {
    Id id;
    int stats[STAT_COUNT];
    Passives passives;
} Origin;

typedef struct {
    int count;
    Origin all[MAX_ORIGINS];
} Origins;

static inline Passives origin_passives(const Origin *race, const Origin *class) {
    return passives_add(race->passives, &class->passives);
}
