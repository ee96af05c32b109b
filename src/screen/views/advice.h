// A verdict in words.
#pragma once

#include "ai/review.h"
#include "text/episode.h"
#include "text/voice.h"

// What to play from a view, and why.
const char *advice_hint(Voice *voice, const DuelRules *rules, const View *view,
                        const Verdict *verdict);

// The grade of a faulty choice, and what was better.
const char *advice_in_brief(Voice *voice, const Episode *episode, const Verdict *verdict);

// The grade, the reason, the line that follows, and what the enemy really did.
void advice_in_full(Voice *voice, const Episode *episode, const Verdict *verdict, GArray *lines);

// Whether the match was so far gone, either way, that a choice could show little.
bool advice_is_moot(const Verdict *verdict);

// A share as a whole percent.
const char *advice_percent(Voice *voice, float share);

const char *advice_grade_id(Grade grade);
