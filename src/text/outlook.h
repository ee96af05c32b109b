// Setting the scene before a choice: what matters now, and never what to do about it.
#pragma once

#include "core/duel/rules.h"
#include "core/duel/view.h"
#include "text/voice.h"

// A sentence or two, or NULL once the duel is over. `seen` is the enemy's move on each of the
// `count` turns so far, NO_MOVE where this side did not see it.
const char *outlook_tell(Voice *voice, const DuelRules *rules, const View *view, const Move *seen,
                         int count);
