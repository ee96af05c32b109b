// An effect, as abilities and techniques declare it.
#pragma once

#include "content/document.h"
#include "core/duel/ability.h"
#include "core/duel/action.h"

enum { MAX_EFFECT_TURNS = 250 };

// False if it is left out or switched off.
bool effect_read(Node node, Mode mode, EffectKind kind, Effect *effect);
