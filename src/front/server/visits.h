// All the open tabs, and what they ask for.
#pragma once

#include "front/server/messages.h"
#include "game/lobby.h"

typedef struct Visits Visits;

// Takes the lobby. Screens and replies are added to `outbox`, an array of Outgoing. `wake` is as
// for thinkers_new.
Visits *visits_new(Lobby lobby, GArray *outbox, void (*wake)(void *context), void *context);
void visits_free(Visits *visits);

// Takes the message. It is held for later while its player is being thought for.
void visits_take(Visits *visits, Incoming *incoming);

// Follows up thoughts and held messages, moves watched heroes on, runs the clocks, and forgets what
// has expired.
void visits_pass_time(Visits *visits);

// The microseconds until that is next due.
gint64 visits_idle_time(const Visits *visits);

// Sends every screen that has changed, and starts the thoughts that were asked for.
void visits_publish(Visits *visits);

// Ends every visit. Their browsers come back, to what is in the store.
void visits_drop_all(Visits *visits);

// For the host's log. Takes the error, if there is one.
void visits_log_error(GError *error);
