// A champion as one side sees it: gauges, the ability bar, statuses and items.
#pragma once

#include "screen/modes/mode_view.h"

Block *fighter_show(Screen *screen, const DuelRules *rules, const View *view, int party,
                    const char *name);

const char *fighter_portrait(Voice *voice, const DuelRules *rules, const Champion *champion);
const char *fighter_skill_name(Voice *voice, const DuelRules *rules, const Champion *champion,
                               Skill skill);

Beat fighter_cast(Voice *voice, const DuelRules *rules, const Champion *champion, Skill skill,
                  int party);

// Adds the catalogue's "state.<id>", unless the amount is 0.
void badge_add(Voice *voice, GArray *badges, const char *id, int amount, Tone tone);
