// A match: who plays, under which rules, and every turn so far.
#pragma once

#include "ai/arena.h"
#include "content/document.h"
#include "content/hero_json.h"
#include "game/game.h"
#include "text/episode.h"

typedef enum { CONTROLLER_PERSON, CONTROLLER_BOT, CONTROLLER_PROGRAM } Controller;

#define RETRY_STAKE "retry"

enum { TITLE_SIZE = 2 * ID_SIZE, STAKE_SIZE = 128 };

typedef struct {
    Controller controller;
    Bot bot;
    Id champion;             // empty for the first
    char title[TITLE_SIZE];  // the catalogue's key for a bot with a name of its own, if any
    char name[NAME_SIZE];    // a person's among friends, which no replay holds
    char hero[NAME_SIZE];    // the hero whom a win pays, if any
    Id origin[ORIGIN_KINDS]; // empty in a standard duel
} Seat;

static inline bool seat_has_personality(const Seat *seat) {
    return seat->controller == CONTROLLER_BOT && *seat->bot.style;
}

typedef struct {
    Mode mode;
    uint64_t seed;
    Seat seats[SIDE_COUNT];
    bool secret; // the bot's personality is for the player to work out
    Id rival;    // empty off the ladder
    // What hangs on the result, in the words of whoever began the match; see result.h.
    char stake[STAKE_SIZE];
    bool remembers; // the bot begins with what it read in their last matches, as some rivals do
    bool onlooker;  // it is shown to somebody in neither seat, so nobody is "you"
} MatchPlan;

static inline bool match_is_friendly(const MatchPlan *plan) {
    return plan->seats[SIDE_A].controller == CONTROLLER_PERSON &&
           plan->seats[SIDE_B].controller == CONTROLLER_PERSON;
}

// The person's side, or side a where both or neither are.
static inline Side match_person(const MatchPlan *plan) {
    return plan->seats[SIDE_A].controller != CONTROLLER_PERSON &&
                   plan->seats[SIDE_B].controller == CONTROLLER_PERSON
               ? SIDE_B
               : SIDE_A;
}

typedef enum { FORFEIT_UNEXPLAINED, FORFEIT_RESIGNED, FORFEIT_CLOCK, FORFEIT_COUNT } Forfeit;

extern const Names FORFEIT_NAMES;

typedef struct {
    Turn turn;
    Duel after;
} Played;

// Rules that a stored match was played under, where they are not today's.
typedef struct {
    DuelRules rules;
    Brain brain;
} OwnRules;

typedef struct Match {
    MatchPlan plan;
    const DuelRules *rules;
    const Brain *brain;
    json_t *rules_source;
    OwnRules *own_rules;
    Duel start, now;
    Forfeit forfeit;     // why, if it ended by one
    GArray *turns;       // of Played
    GPtrArray *recalled; // earlier matches, for the bot to go over as it wakes; may be NULL
    Mind *minds[SIDE_COUNT];
    int observed[SIDE_COUNT];
} Match;

Match *match_new(const Game *game, const MatchPlan *plan);
void match_free(Match *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Match, match_free)

// Has a new match played under these rules, which are as a replay holds them.
// A fault is left in the node's document.
void match_read_rules(Match *match, Node rules);

// A new match under rules of its own.
Match *match_new_under(const Game *game, const MatchPlan *plan, json_t *rules, GError **error);

// Begins a new match from a state of the caller's making, as a puzzle does.
void match_start_from(Match *match, const Duel *start);

Match *match_copy(const Match *match);

// The match as it stood after so many turns, to be played again from there by a person at `player`.
// Its stake is RETRY_STAKE, which counts for nothing, and a bot takes the other seat.
Match *match_rewound(const Match *match, int turns, Side player);

// Only what both sides can see, or everything once it is over.
Match *match_for_onlookers(const Match *match);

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

void match_forfeit(Match *match, Side winner, Forfeit why);

// How it ended, as the catalogue's keys name it: "kill", "resigned", "clock" and so on.
const char *match_ending_name(const Match *match);

// A side's mind, having seen every turn so far.
Mind *match_mind(Match *match, Side side);

// A mind as far as it has got, or NULL if it was never woken. Free it with g_free.
char *match_mind_to_text(const Match *match, Side side);

// Passes over text that is NULL, damaged or from another build. The mind is then worked out again.
void match_mind_from_text(Match *match, Side side, const char *text);

// Takes an earlier match, from which the bot learns habits before its first choice.
void match_recall(Match *match, Match *earlier);

// What the side's bot plays this turn. It draws from the seed and the turn alone, so the answer is
// the same however often it is asked, and a resumed match goes on as it would have.
Action match_bot_choice(Match *match, Side side);

Action match_bot_action(Match *match, Bot bot, Side side, Rng *rng);

// The catalogue's key for whoever sits at a side. Free it with g_free.
char *match_seat_key(const MatchPlan *plan, Side side);

// The key by which the person's lists name the match, and their records are kept.
static inline char *match_opponent_key(const MatchPlan *plan) {
    return match_seat_key(plan, other_side(match_person(plan)));
}
