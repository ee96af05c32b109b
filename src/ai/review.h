// Grading a choice by the master's analysis, on what the player could know when making it.
#pragma once

#include "ai/gains.h"
#include "ai/mind.h"

typedef enum { GRADE_GOOD, GRADE_INACCURACY, GRADE_MISTAKE, GRADE_BLUNDER, GRADE_COUNT } Grade;

enum { SEQUEL_TURNS = 2, RECENT_TURNS = 16 };

// Each of its actions has its combo spelled out.
typedef struct {
    float win_chance; // before the choice, with sound play on both sides
    float loss;       // of win chance, against the better choice
    Grade grade;
    int repeats; // if the fault is a rut: how many of the recent choices were the same
    Action played, better;
    Action expected; // the likely enemy choice that tells the two apart the most, or else the
                     // likeliest
    float expected_chance;

    // What comes of the better choice against the expected one.
    Duel after;
    int gain_count, sequel_turns;
    Gain gains[MAX_GAINS];
    Action sequel[SEQUEL_TURNS][SIDE_COUNT]; // each side's likeliest sound choice from there
    bool sequel_wins;
} Verdict;

// Follows one side through a match.
typedef struct {
    Mind mind;
    int turns;
    Move own[RECENT_TURNS], enemy[RECENT_TURNS]; // the latest first
} Reviewer;

void reviewer_start(Reviewer *reviewer);

// Grades the choice that was played from a view, by what had been observed before it.
Verdict review_turn(const Reviewer *reviewer, const Brain *brain, const View *view,
                    const Action *played);

void reviewer_observe(Reviewer *reviewer, const Brain *brain, const View *view,
                      const Action *played, const Action *enemy);

// `better` is the best choice against the mind's read.
Verdict review_hint(const Mind *mind, const Brain *brain, const View *view);
