// Lessons: a few turns of a real match, in which the sparring partner says what it will do.
#pragma once

#include "ai/arena.h"
#include "core/duel/duel.h"

typedef struct {
    Move enemy, answer;
    SkillSet combo; // of an intent answer, where it matters
    MoveSet also;   // other answers that are as good
} Exercise;

typedef struct {
    const char *champion; // NULL for a mode's tutorial
    Mode mode;
    uint8_t cell[SIDE_COUNT], wave_cell;
    int count;
    const Exercise *exercises;
} Lesson;

// NULL if there is none, or its champion is not in these rules.
const Lesson *lesson_find(const DuelRules *rules, const char *champion, Mode mode);

// The pupil is side a. In a champion's lesson, it has every skill.
Duel lesson_start(const DuelRules *rules, const Lesson *lesson);

// Both sides' actions on a turn, as the lesson has them.
void lesson_actions(const Lesson *lesson, int turn, Action actions[SIDE_COUNT]);

// Plays side b. Its context is the lesson.
const Guest *lesson_partner(const Lesson *lesson);

// The number of turns after which the lesson ends, going on from this duel. Edited rules may cut it
// short.
int lesson_length(const DuelRules *rules, const Lesson *lesson, const Duel *duel);

// Whether a legal action is what this turn asks for, and leaves the rest of the lesson possible.
bool lesson_accepts(const DuelRules *rules, const Lesson *lesson, const Duel *duel,
                    const Action *action);
