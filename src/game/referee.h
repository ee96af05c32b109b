// Everything that changes a table. A change is stored before anybody hears of it, so whatever a
// player has been shown survives a crash, and a failed save changes nothing.
#pragma once

#include "game/table.h"

// The action must be legal. The turn is played as soon as both sides have chosen.
bool referee_choose(Table *table, Side side, const Action *action, GError **error);
bool referee_take_back(Table *table, Side side, GError **error);

// Waits at base, turn after turn, until the side is back in lane.
bool referee_wait_out(Table *table, Side side, GError **error);

// Where a seat is still empty, this withdraws or declines the challenge.
bool referee_forfeit(Table *table, Side winner, Forfeit why, GError **error);

// Seats a friend, and makes the match afresh from a plan with their champion in it.
bool referee_join(Table *table, const char *player, const MatchPlan *plan, GError **error);

// Gives a seat to another player.
bool referee_hand_over(Table *table, Side side, const char *player, GError **error);

// Adopts a changed copy of the state.
bool referee_amend(Table *table, const TableState *state, GError **error);

// Does what is due by itself: starts the clocks, ends a match on time, asks a bot that is awaited.
bool referee_tend(Table *table, GError **error);

// Has the table drawn again for all who can see it.
void referee_announce(const Table *table);
