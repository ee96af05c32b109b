// What a player sees at a table: the invitation, the turn, the wait and the result.
#pragma once

#include "screen/scenes/duel_scene.h"

void table_screen_draw(Session *session, Scene *scene, Screen *screen);
