// The opponents that play by weights: the personalities, easy and normal.
#pragma once

#include "ai/brain.h"
#include "ai/mix.h"
#include "core/duel/view.h"

bool style_heeds(const Style *style, Mode mode, Situation situation);

Situation style_situation(const Brain *brain, BotKind kind, const View *view);

// How likely the style is to play each move. The reader uses this too, to recognise a style.
Mix style_mix(const Brain *brain, BotKind kind, const View *view);

// The move as a style plays it: with ignite on an all-in that it would help to finish.
Action style_action(const Brain *brain, const View *view, Move move);
