// Challenging a friend, accepting, and playing again.
#pragma once

#include "screen/scene.h"

// Terms are "MODE live|leisure 1|3|5 link|club", and any may be left out.
void friends_draw(Session *session, const char *argument, Screen *screen);
void invite_command(Session *session, const char *argument);

// These act on the table in view. With "anew", a rematch is as the champion last picked.
void accept_command(Session *session, const char *argument);
void rematch_command(Session *session, const char *argument);

// A player's own match, or an invitation. Anybody else's is watched.
void open_command(Session *session, const char *argument); // ID
