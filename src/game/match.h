// A match: who plays, under which rules, and every turn so far.
#pragma once

#include "ai/arena.h"
#include "content/hero_json.h"
#include "game/game.h"
#include "text/episode.h"

typedef struct {
    bool is_bot, is_program;
    BotKind bot;
    char hero[NAME_SIZE];    // the hero whom a win pays, if any
    Id origin[ORIGIN_KINDS]; // empty in a standard duel
} Seat;

static inline bool seat_has_personality(const Seat *seat) {
    return seat->is_bot && (int)seat->bot < PERSONALITIES;
}

typedef struct {
    Mode mode;
    uint64_t seed;
    Seat seats[SIDE_COUNT];
    bool secret; // the bot's personality is for the player to work out
    Id rival;    // empty off the ladder
} MatchPlan;

typedef struct {
    Turn turn;
    Duel after;
} Played;

// Rules that a stored match was played under, where they are not today's.
typedef struct {
    DuelRules rules;
    Brain brain;
} OwnRules;

typedef struct {
    MatchPlan plan;
    const DuelRules *rules;
    const Brain *brain;
    json_t *rules_source;
    OwnRules *own_rules;
    Duel start, now;
    GArray *turns; // of Played
    Mind *minds[SIDE_COUNT];
    int observed[SIDE_COUNT];
} Match;

Match *match_new(const Game *game, const MatchPlan *plan);
void match_free(Match *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Match, match_free)

Match *match_copy(const Match *match);

// The match as it stood after so many turns, with `player` as side a.
Match *match_rewound(const Match *match, int turns, Side player);

static inline int match_length(const Match *match) { return (int)match->turns->len; }

static inline const Played *match_turn(const Match *match, int index) {
    return &g_array_index(match->turns, Played, index);
}

// The state after so many turns.
static inline const Duel *match_state(const Match *match, int turns) {
    return turns == 0 ? &match->start : &match_turn(match, turns - 1)->after;
}

Episode match_episode(const Match *match, int index, Side side);

// Works a turn out without playing it, so that it can be saved first. The actions must be legal.
Played match_resolve(const Match *match, const Action actions[SIDE_COUNT]);
void match_append(Match *match, const Played *played);

// A side's mind, having seen every turn so far.
Mind *match_mind(Match *match, Side side);

// Teaches side b's mind the habits that side a showed in an earlier match.
void match_recall(Match *match, const Match *earlier);

Action match_bot_action(Match *match, BotKind bot, Side side, Rng *rng);

// The catalogue's key for side b, by which lists name it and records are kept. Free it with g_free.
char *match_opponent_key(const MatchPlan *plan);
