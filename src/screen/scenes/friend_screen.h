// What a table shows only between friends: terms, clocks, remarks and scores.
#pragma once

#include "game/table.h"
#include "screen/scene.h"

// A name that may be NULL or empty, as it is for one who has gone.
const char *friend_name(Voice *voice, const char *name);

// The face that goes with a name.
const char *friend_portrait(Voice *voice, const char *name);

// "Intent, live, best of 3".
const char *friend_terms(Voice *voice, const char *mode, bool timed, int best_of);

// An onlooker is NOBODY.
void friend_screen_clocks(const Table *table, Side viewer, Screen *screen);

// The clocks, the series so far, and what has been said.
void friend_screen_table(const Table *table, Side viewer, Screen *screen);

void friend_screen_invitation(Session *session, const Table *table, Screen *screen);
void friend_screen_result(Session *session, const Table *table, Block *result, Screen *screen);
