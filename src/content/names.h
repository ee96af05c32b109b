// The names by which JSON and the command line refer to the core's enums.
#pragma once

#include <stddef.h>

typedef struct {
    const char *const *all;
    int count;
} Names;

extern const Names MODE_NAMES, SIDE_NAMES, MAIN_NAMES, SUB_NAMES, SKILL_NAMES, SPELL_NAMES,
    STANCE_NAMES, ENDING_NAMES, METER_NAMES, TABLE_NAMES, OUTCOME_NAMES, EVENT_NAMES, REFUSAL_NAMES,
    ACT_NAMES, AIM_NAMES, SPOT_NAMES, BOT_NAMES, SITUATION_NAMES, GRADE_NAMES, PASSIVE_NAMES,
    STAT_NAMES, ORIGIN_NAMES, BUILD_NAMES, SHAPE_NAMES, TALENT_NAMES, DOING_NAMES, QUEST_NAMES,
    SLOT_NAMES, NEWS_NAMES;

#define NAMES(...)                                                                                 \
    { (const char *const[]){__VA_ARGS__}, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *) }

// In any letter case. -1 if there is no such name.
int names_find(const Names *names, const char *name);

// "a, b, c", for an error. Free it with g_free.
char *names_list(const Names *names);

// Finds an id, in any letter case, in an array of structs that each begin with theirs. Or -1.
int id_find(const void *array, size_t stride, int count, const char *id);
