// A run of the gauntlet. All that is drawn in it comes from its seed, and HP is in percent.
#pragma once

#include "game/match.h"

enum { DOORS = 3, OFFERED = 3, NO_DOOR = -1, DAY_SIZE = sizeof "2000-01-01" };

typedef enum { FATE_OPEN, FATE_FALLEN, FATE_CLEARED, FATE_COUNT } Fate;

// A duel that has been fought.
typedef struct {
    Id road;
    bool won;
    int hp; // that it left
} Leg;

// It names its content by id, so that it outlives changes to the rules.
typedef struct {
    int64_t id;
    uint64_t seed;
    int tier; // from 1
    Id champion;
    char day[DAY_SIZE]; // empty but for a daily run
    int relics;         // that the player's heroes had found when it began

    Fate fate;
    int hp;
    int picks; // techniques that are still to be chosen
    int door;  // whose duel is under way
    int stage; // how many duels have been fought
    Leg legs[MAX_STAGES];
    int technique_count;
    Id techniques[MAX_TECHNIQUES];
} Run;

// Techniques, by their places in the gauntlet's list.
typedef struct {
    int count;
    int all[MAX_TECHNIQUES];
} Lore;

// One way on, and who waits there.
typedef struct {
    const Road *road;
    int kit;
    Bot bot;
    int hp, cs;
    Lore lore;
} Door;

// Readies a run whose seed, tier, champion, day and relics are set.
void run_start(const Content *content, Run *run);

// Grows with every step, so that a stale screen can be told.
int run_steps(const Run *run);

const RunStage *run_stage(const Content *content, const Run *run);
const Tier *run_tier(const Content *content, const Run *run);
int run_kit(const Content *content, const Run *run);

// Those of its techniques that today's rules have.
Lore run_lore(const Content *content, const Run *run);

// The techniques to choose from, while it has picks.
Lore run_offer(const Content *content, const Run *run);

// Returns how many there are: the last stage has one.
int run_doors(const Content *content, const Run *run, int stage, Door doors[DOORS]);

// Each is false, and changes nothing, if that is not a choice now.
bool run_learn(const Content *content, Run *run, const char *technique);
bool run_bandage(const Content *content, Run *run);
bool run_enter(const Content *content, Run *run, int door);
bool run_give_up(Run *run);

// The duel behind the door that it has entered, with the player at side a.
Match *run_match(const Game *game, const Run *run, GError **error);

// Whether a stake is that of a run's duel, and then of which.
bool run_read_stake(const char *stake, int64_t *id, int *stage);

void run_finish_duel(const Content *content, Run *run, const Duel *duel);
