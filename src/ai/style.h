// Styles: which mains an opponent leans to, and when.
#pragma once

#include "ai/brain.h"
#include "ai/mix.h"
#include "core/duel/view.h"

// NULL if there is none by that id.
const Style *style_find(const Brain *brain, const char *id);

bool style_heeds(const Style *style, Mode mode, Situation situation);

// Whether a situation holds for the side whose view this is.
bool situation_holds(const Brain *brain, const View *view, Situation situation);

Situation style_situation(const Brain *brain, const Style *style, const View *view);

// The weights of the mains in its situation, before those that are not legal are left out.
const int *style_weights(const Brain *brain, const Style *style, const View *view);

// Rescales the chances of moves so that each main has the style's share of them. Within a main they
// keep their proportions, but for the style's likings.
void style_bend(const Brain *brain, const Style *style, const View *view, const Move *moves,
                float *chances, int count);
void style_bend_mix(const Brain *brain, const Style *style, const View *view, Mix *mix);
