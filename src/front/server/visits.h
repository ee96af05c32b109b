// Each open tab is a visit: a session, and the stream that its screens go to.
#pragma once

#include "front/server/errand.h"
#include "screen/session.h"

typedef struct Visits Visits;

// Screens and replies are added to `parcels`, an array of Parcel.
Visits *visits_new(const Game *game, Store *store, GArray *parcels);
void visits_free(Visits *visits);

void visits_run(Visits *visits, const Errand *errand);

// Moves watched heroes on, runs the clocks, and forgets what is abandoned.
void visits_pass_time(Visits *visits);

// The monotonic time at which that is next due.
gint64 visits_next_due(const Visits *visits);

// Sends every screen that has changed.
void visits_publish(Visits *visits);

// Ends every visit. Their browsers come back, to what is in the store.
void visits_drop_all(Visits *visits);

// For the host's log. Takes the error, if there is one.
void visits_log_error(GError *error);
