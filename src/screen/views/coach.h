// The coach: a hint during a match, and a review after it. Both rest on the master's analysis.
#pragma once

#include "ai/review.h"
#include "game/memoir.h"
#include "screen/screen.h"

const char *coach_hint(Voice *voice, const Brain *brain, const Mind *mind, const View *view);

typedef struct {
    Memoir memoir;
    Episode *turns;
    Verdict *verdicts; // for each turn, and one more for where the match stands
} Review;

// This is long work. It touches nothing but the match.
Review review_of(Memoir memoir);
void review_clear(Review *review);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Review, review_clear)

// The win chance after each turn. Each point leads to its turn, with "/turn N".
Block *coach_show_chart(Screen *screen, const Review *review);

// Why each choice was good or bad, and what was better.
Block *coach_show_turns(Screen *screen, const Review *review);

// The index of the turn that swung the match most, or -1 if none did.
int coach_turning_point(const Review *review);

// Adds a choice of "/turn N" for each turn that the report names.
void coach_offer_jumps(Screen *screen, const Review *review);

// The turning points, the choices to reconsider, and the player's habits.
void coach_show_findings(Screen *screen, const Review *review);

json_t *coach_json(Voice *voice, const Review *review);
