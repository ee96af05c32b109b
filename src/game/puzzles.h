// Which puzzle is whose: the daily and its streak, the endless run, and the wins that were missed.
#pragma once

#include "ai/prospect.h"
#include "game/lobby.h"

enum { DAILY_TRIES = 3, TRIES_SIZE = DAILY_TRIES * (MAX_PROOF_TURNS + 1) + 1 };

extern const Names PUZZLE_KIND_NAMES;

// A day's puzzle is that of the day's number as a seed.
PuzzleOrder puzzle_order_of(uint64_t seed);

// Days are numbered as by GDate, and begin at local midnight.
int puzzle_today(const World *world);

// From YYYY-MM-DD, or 0 if it is no date.
int puzzle_day_read(const char *date);

typedef struct {
    char tries[TRIES_SIZE]; // as in the schema
    bool is_solved;
    int streak; // days solved in a row, up to this one or the one before
} Daily;

int daily_tries_made(const Daily *daily);

static inline bool daily_is_over(const Daily *daily) {
    return daily->is_solved || daily_tries_made(daily) >= DAILY_TRIES;
}

bool daily_load(const Lobby *lobby, const char *player, int day, Daily *daily, GError **error);

// Notes a try of so many right moves. It does nothing once the daily is over.
bool daily_note_try(const Lobby *lobby, const char *player, int day, int right_moves, bool solved,
                    GError **error);

typedef struct {
    int played;
    int skill; // in parts of a step of difficulty
    int run, best_run;
} Endless;

bool endless_load(const Lobby *lobby, const char *player, Endless *endless, GError **error);
PuzzleOrder endless_order(const Endless *endless, const char *player);

// Moves on from the puzzle that came after `played` others, unless that has been done elsewhere.
bool endless_note(const Lobby *lobby, const char *player, int played, bool solved, GError **error);
