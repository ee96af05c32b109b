// Techniques in words. One needs no text of its own to be played.
#pragma once

#include "core/duel/kit.h"
#include "text/voice.h"

const char *describe_technique_name(Voice *voice, const Technique *technique);

// What it does, as the player's own or as an enemy's. It is put together from the data, so it
// cannot disagree.
const char *describe_technique(Voice *voice, const Technique *technique, bool theirs);

// The name of the one that an EVENT_TECHNIQUE of this kit tells of.
const char *describe_technique_used(Voice *voice, const Kit *kit, int place);

// "Trade or Poke", "Farm + poke ready".
const char *describe_intents(Voice *voice, Intents intents);
