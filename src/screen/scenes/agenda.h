// The matches that are waiting: on the menu, and as a call on every other screen.
#pragma once

#include "screen/scene.h"

void agenda_waiting(Session *session, Screen *screen);
void agenda_overlay(Session *session, Screen *screen);
