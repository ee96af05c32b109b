// All that the rule pages and the lessons need to know of a mode.
#pragma once

#include "core/duel/champion.h"
#include "screen/screen.h"

enum { MODE_FIGURES = 4 };

// What the partner does, and then the answer to it.
typedef struct {
    Move enemy, answer;
    SkillSet combo;       // of an intent answer, where it matters
    MoveSet also;         // other answers that are as good
    SkillSet enemy_combo; // if not the usual one
} Exercise;

typedef struct {
    const char *champion; // NULL for a mode's tutorial
    Mode mode;
    uint8_t cell[SIDE_COUNT], wave_cell;
    int count;
    const Exercise *exercises;
} Lesson;

#define EXERCISES(...)                                                                             \
    .count = sizeof((Exercise[]){__VA_ARGS__}) / sizeof(Exercise),                                 \
    .exercises = (const Exercise[]) {                                                              \
        __VA_ARGS__                                                                                \
    }

// Numbers that a mode's notes quote by name.
typedef struct {
    struct {
        const char *name;
        int value;
    } all[MODE_FIGURES];
} Figures;

typedef struct {
    // What beats what.
    void (*show_tables)(Screen *screen, const DuelRules *rules, const Champion *who);
    bool tables_differ_by_champion;
    Figures (*figures)(const DuelRules *rules);
    const Lesson *lessons; // the tutorial, and one for each built-in champion
    int lesson_count;
} ModeTeaching;

extern const ModeTeaching INTENT_TEACHING, TACTICS_TEACHING;

static inline const ModeTeaching *mode_teaching(Mode mode) {
    return mode == MODE_INTENT ? &INTENT_TEACHING : &TACTICS_TEACHING;
}
