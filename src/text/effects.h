// What an ability does, in words.
#pragma once

#include "core/duel/champion.h"
#include "text/voice.h"

// What a skill does in the champion's mode, at its level or else the one that brings the skill. It
// is put together from the effects, so it cannot disagree with them.
const char *describe_ability(Voice *voice, const DuelRules *rules, const Champion *champion,
                             Skill skill);
