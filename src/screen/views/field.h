// What lies between the fighters: the lane, the turns to come, and the turn just played.
#pragma once

#include "screen/modes/mode_view.h"

// `last` is the turn that led to this view, or NULL. `names` is NULL for one of the players, to
// whom the sides are "you" and "they"; an onlooker is given both names.
void field_show_lane(Screen *screen, const DuelRules *rules, const View *view, const Episode *last,
                     const char *const *names);
void field_show_timeline(Screen *screen, const DuelRules *rules, const View *view,
                         const char *const *names);

void field_show_beats(Screen *screen, const Episode *episode);
