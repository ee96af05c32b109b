// The read: what the enemy has done in each situation. The conclusion is the player's to draw.
#pragma once

#include "game/memoir.h"
#include "screen/screen.h"

// `named` is the enemy's style if the player has named it rightly, which lays its odds open.
// Otherwise it is NULL.
void read_draw(Screen *screen, const Memoir *memoir, const Style *named);
