// The coach: a hint during a match, and a review after it. Both rest on the same analysis.
#pragma once

#include "ai/review.h"
#include "game/match.h"
#include "screen/screen.h"

const char *coach_hint(Voice *voice, Match *match, Side side);

// A verdict for each turn, and one more for where the match stands. Free them with g_free.
Verdict *coach_review(const Match *match, Side side);

void coach_show_graph(Screen *screen, const Match *match, const Verdict *verdicts);

// Why the choice on one turn was good or bad, and what was better.
Line coach_comment(Voice *voice, const Match *match, Side side, const Verdict *verdicts, int index);

// Whether a turn is among the few worst choices.
bool coach_singles_out(const Match *match, const Verdict *verdicts, int index);

// The turning points, the choices to reconsider, and the player's habits.
void coach_show_report(Screen *screen, const Match *match, Side side, const Verdict *verdicts);

json_t *coach_report_json(Voice *voice, const Match *match, Side side, const Verdict *verdicts);
