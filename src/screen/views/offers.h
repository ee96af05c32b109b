// The choices of a turn, as sentences with their stakes and a preview.
#pragma once

#include "ai/brain.h"
#include "core/duel/view.h"
#include "screen/screen.h"

enum { MAX_OFFERS = 8 };

// A short list with a real dilemma in it. Intent mode's first six keep their places from turn to
// turn, even when one is illegal. Returns how many.
int offers_pick(const Brain *brain, const View *view, Move moves[MAX_OFFERS]);

// Adds an action as a choice, which is disabled with the reason if it is illegal.
Choice *offers_add(Screen *screen, const DuelRules *rules, const View *view, const Action *action);

// Puts each aim of a legal Q1 on the lane.
void offers_add_aims(Screen *screen, const DuelRules *rules, const View *view);

// An action as a command's argument, and back.
const char *offers_encode(Voice *voice, const Action *action);
bool offers_decode(const char *text, Mode mode, const DuelRules *rules, Action *action);
