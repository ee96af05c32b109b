// The adventure's audits.
#pragma once

#include "game/game.h"

json_t *audit_passives(const Game *game); // of races and classes
json_t *audit_stats(const Game *game);
json_t *audit_perks(const Game *game);  // of relics, forks' answers and worlds
json_t *audit_orders(const Game *game); // regions and boldness
