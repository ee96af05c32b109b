// An opponent's key, as match_seat_key gives it, for the screen.
#pragma once

#include "content/bot_names.h"
#include "text/voice.h"

// "Hard", "Level 7", "Aggressive, level 7", or a rival's name.
const char *opponent_name(Voice *voice, const char *key);

// A style has one face at every level.
const char *opponent_portrait(Voice *voice, const char *key);
