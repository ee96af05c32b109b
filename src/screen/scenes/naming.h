// A visitor's name, which is asked for when it is first needed.
#pragma once

#include "screen/scene.h"

// Gives the player's name. If they have none, asks for one, runs `then` once they do, and is false.
bool naming_require(Session *session, const char *then, char name[NAME_SIZE]);

// Takes a name, or without one, asks.
void name_command(Session *session, const char *argument);
