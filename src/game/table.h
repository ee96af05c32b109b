// A match that is being played: who sits where, what they have chosen, and their clocks.
// tables.h opens one, and referee.h changes it.
#pragma once

#include "game/lobby.h"
#include "game/match.h"
#include "store/players.h"

enum {
    MATCH_ID_BYTES = 12,
    MATCH_ID_SIZE = 2 * MATCH_ID_BYTES + 1,
    NO_GUESS = -1,
    MAX_BEST_OF = 5,
    CLOCK_START_MS = 90000,
    CLOCK_GAIN_MS = 20000,
    REMARKS_A_TURN = 3,
};

extern const Names REMARK_NAMES;

// What two friends agree to.
typedef struct {
    bool timed;
    bool public; // the club sees it: as a challenge, and then as a match to watch
    int best_of;
    int score[SIDE_COUNT]; // in the series, before this match
} Terms;

typedef struct {
    int count; // in this turn; none is shown at 0
    int latest;
} Remarks;

// What changes between turns.
typedef struct {
    char players[SIDE_COUNT][PLAYER_SIZE]; // empty for a bot, or a friend who has yet to come
    char invitee[PLAYER_SIZE];             // who alone may take the empty seat, if anybody
    Terms terms;
    bool chosen[SIDE_COUNT];
    Action choice[SIDE_COUNT];
    int clock_ms[SIDE_COUNT]; // as the turn began
    int spent_ms[SIDE_COUNT]; // of that, before the clock last stopped
    Remarks remarks[SIDE_COUNT];
    int guess, guess_turn; // the style that the player has named, and when
    char rematch[MATCH_ID_SIZE];
} TableState;

typedef struct Table {
    Lobby *lobby;
    char id[MATCH_ID_SIZE]; // empty for a match that is not stored
    int revision;
    Match *match;
    TableState state;
    char *record_path;    // a file that keeps its replay; may be NULL
    json_t *spoils;       // what its result brought; see result.h
    const Guest *program; // plays the seat of CONTROLLER_PROGRAM
    GPtrArray *watchers;

    // None of this is stored, so after a restart the clocks wait for both players again.
    bool clocks_started;
    gint64 clock_since[SIDE_COUNT];
    bool host_has_chosen;
    bool thinking, waiting_out;
    GError *fault; // why the turn that a bot answered could not be played
} Table;

// With the player in side a's seat.
TableState table_state_new(const char *player);

// NOBODY for an onlooker.
Side table_side_of(const Table *table, const char *player);

static inline bool table_is_friendly(const Table *table) {
    return match_is_friendly(&table->match->plan);
}

static inline bool table_has_empty_seat(const Table *table) {
    return table_is_friendly(table) && !*table->state.players[SIDE_B];
}

static inline bool table_awaits_friend(const Table *table) {
    return table_has_empty_seat(table) && !duel_is_over(&table->match->now);
}

static inline bool table_was_withdrawn(const Table *table) {
    return table_has_empty_seat(table) && duel_is_over(&table->match->now);
}

static inline bool table_is_under_way(const Table *table) {
    return !table_has_empty_seat(table) && !duel_is_over(&table->match->now);
}

bool table_is_open_to(const Table *table, const char *player);

// A player at base can skip to their return, unless a friend has turns to play meanwhile.
bool table_can_wait_out(const Table *table, Side side);

// The style that the player has named, if they were right. Otherwise NULL.
const Style *table_named_style(const Table *table);

bool table_clock_runs(const Table *table, Side side);

// Below 0 once it has run out.
int table_time_left_ms(const Table *table, Side side);

// A side's wins in the series, with this match if it is over.
int table_score(const Table *table, Side side);
bool table_series_is_over(const Table *table);
