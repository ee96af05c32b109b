// The names of champions and their skills. A champion needs no text of its own to be played.
#pragma once

#include "core/duel/champion.h"
#include "text/voice.h"

// A champion's own version of a key, "champion.ID.KEY", or `otherwise` if it has none. The monk's
// versions are the bare keys.
const char *kit_key(Voice *voice, const Kit *kit, const char *key, const char *otherwise);

// The line under that key, or NULL if there is none.
const char *kit_word(Voice *voice, const Kit *kit, const char *key, const char *otherwise);

const char *describe_champion(Voice *voice, const Kit *kit);

// How it wants to fight, in a line. NULL for one with no text.
const char *describe_champion_about(Voice *voice, const Kit *kit);

// "Echo Palm", or just "Q1" for one with no name.
const char *describe_skill(Voice *voice, const Kit *kit, Skill skill);

// "Q1 Echo Palm", or just "Q1".
const char *describe_slot(Voice *voice, const Kit *kit, Skill skill);
