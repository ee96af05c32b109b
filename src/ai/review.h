// Grading a choice, on what the player could know when making it.
#pragma once

#include "ai/mind.h"

typedef enum { GRADE_GOOD, GRADE_INACCURACY, GRADE_MISTAKE, GRADE_BLUNDER, GRADE_COUNT } Grade;

typedef struct {
    float win_chance; // before the choice, with sound play on both sides
    float loss;       // of win chance, against the better choice
    Grade grade;
    Action better;
    Action expected; // the likely enemy choice that tells the two apart the most
    float expected_chance;
} Verdict;

// With `played` NULL this is a hint: `better` is the best choice, and `expected` what it is for.
Verdict review_choice(Mind *mind, const Brain *brain, const View *view, const Action *played);
