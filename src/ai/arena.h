// Bots against each other, as fast as they can go.
#pragma once

#include "ai/bot.h"

// Plain counts, so that the tallies of separate runs add up.
typedef struct {
    int64_t games, turns;
    int64_t wins[SIDE_COUNT + 1]; // the last counts draws
    int64_t endings[END_COUNT];
    int64_t lengths[MAX_TURN_LIMIT + 1];
    int64_t moves[MAX_MOVES];
    int64_t matches_using[ACT_COUNT];
} Tally;

// A player that is no built-in bot. Returning false forfeits the match.
typedef struct {
    bool (*choose)(void *context, const View *view, const Turn *last_seen, Action *action);
    void *context;
} Guest;

typedef struct {
    Mode mode;
    BotKind bots[SIDE_COUNT];
    const Guest *guests[SIDE_COUNT]; // each takes the place of that side's bot, unless NULL
} Pairing;

// Plays the match of this seed, and adds it to the tally.
void arena_play(const Brain *brain, const Pairing *pairing, uint64_t seed, Tally *tally);

void tally_add(Tally *sum, const Tally *part);
int tally_median_turns(const Tally *tally);
