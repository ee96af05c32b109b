// The audits of what champions can do in a duel.
#pragma once

#include "game/game.h"

// Each effect of each ability of each champion, in each mode that declares it.
json_t *audit_abilities(const Game *game);

// Each part of each technique: on every champion whose skill it changes, or else on the first.
json_t *audit_techniques(const Game *game);
