// The facts of a turn: why it went as it did, and what it did to each side.
#pragma once

#include "text/episode.h"
#include "text/voice.h"

// NULL for a turn that needs no explaining.
const char *account_why(Voice *voice, const Episode *episode);

// "-40 HP", "slowed".
const char *account_event(Voice *voice, const Episode *episode, const Event *event);

// NULL if nothing happened to that side.
const char *account_ledger(Voice *voice, const Episode *episode, Side side);
