// Who can see whom.
#pragma once

#include "core/duel/turn.h"

// Settles who is unseen, and what its enemy remembers of it. `turn` may be NULL.
void sight_update(Duel *duel, Turn *turn);
