// Who a visitor is: their own page, and the private link that takes them to another browser.
#pragma once

#include "screen/scene.h"

void identity_draw(Session *session, const char *argument, Screen *screen);

// Makes a private link and shows it. With "anew", older links and other browsers are shut out.
void identity_link_command(Session *session, const char *argument);

// Where a private link leads. It only asks, since anybody can send one.
void identity_draw_arrival(Session *session, const char *key, Screen *screen);

// This browser becomes the key's player, or else stays who it is and takes over their seats.
void identity_become_command(Session *session, const char *key);
void identity_gather_command(Session *session, const char *key);

// Offers the link on the menu, once there is something to lose.
void identity_waiting(Session *session, Screen *screen);
