// Grading a choice, on what the player could know when making it.
#pragma once

#include "ai/mind.h"

typedef enum { GRADE_GOOD, GRADE_INACCURACY, GRADE_MISTAKE, GRADE_BLUNDER, GRADE_COUNT } Grade;

// What a choice comes to on its own turn, against one answer.
typedef struct {
    int dealt, taken, cs_lead;
} Trade;

typedef struct {
    float win_chance; // before the choice, with sound play on both sides
    float loss;       // of win chance, against the better choice
    Grade grade;
    Action better;
    Action expected; // the likely enemy choice that tells the two apart the most
    float expected_chance;
    Trade played_trade, better_trade; // against the expected choice
} Verdict;

Trade review_trade(const DuelRules *rules, const View *view, const Action *own,
                   const Action *enemy);

// With `played` NULL this is a hint: `better` is the best choice, and `expected` the likeliest.
Verdict review_choice(Mind *mind, const Brain *brain, const View *view, const Action *played);
