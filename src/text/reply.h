// What the game says back to a typed sentence, from the player's own view.
#pragma once

#include "text/parse/reading.h"
#include "text/voice.h"

const char *reply_to(Voice *voice, const DuelRules *rules, const View *view,
                     const Reading *reading);
