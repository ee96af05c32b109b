// Lessons: a few turns of a real match, in which the sparring partner says what it will do.
#pragma once

#include "ai/arena.h"
#include "screen/modes/mode_teaching.h"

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
