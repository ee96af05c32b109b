// The report of one turn. Rules write to it through a pointer that is NULL when nobody listens.
#pragma once

#include "core/duel/state.h"

// The intent table's codes, with side a as the player (P) and side b as the enemy (E).
typedef enum {
    OUTCOME_MISS,
    OUTCOME_TRADE,
    OUTCOME_P_HIT,
    OUTCOME_E_HIT,
    OUTCOME_P_ADV,
    OUTCOME_E_ADV,
    OUTCOME_P_PUNISH,
    OUTCOME_E_PUNISH,
    OUTCOME_SHIELD,
    OUTCOME_FARM_BOTH,
    OUTCOME_BAIT_SUCCESS,
    OUTCOME_COUNT
} Outcome;

// Each event happens to one side. What its amount counts is noted where that is not HP.
typedef enum {
    EVENT_SHIELDED,
    EVENT_ABSORBED,
    EVENT_HURT,
    EVENT_HEALED,
    EVENT_BURNED,
    EVENT_SHOT,
    EVENT_SLOWED,
    EVENT_STUCK,
    EVENT_KICKED,
    EVENT_DRAINED,  // energy
    EVENT_CS,       // minions
    EVENT_LEVEL_UP, // the new level
    EVENT_PASSIVE,  // a PassiveKind
    EVENT_AMBUSH,
    EVENT_CUT_OFF,
    EVENT_RECALLED,
    EVENT_RECALL_CANCELLED,
    EVENT_RETURNED,
    EVENT_PULLED,
    EVENT_HELD_OFF,
    EVENT_HOPPED,
    EVENT_SWAPPED,
    EVENT_BLEEDING, // stacks
    EVENT_BLED,
    EVENT_MARKED,
    EVENT_MARK_PAID,
    EVENT_TRAPPED,
    EVENT_ECHOED,    // its shadow's shot landed
    EVENT_TECHNIQUE, // its place in the kit
    EVENT_ENERGISED, // energy
    EVENT_SAPPED,    // energy
    EVENT_REFRESHED, // turns
    EVENT_JAMMED,    // turns
    EVENT_CLEANSED,
    // From here on, events are about the lane or the result, and both sides always see them.
    EVENT_WAVE,
    EVENT_TOWER_HURT,
    EVENT_DIED,
    EVENT_COUNT
} EventKind;

typedef struct {
    uint8_t kind, side;
    int16_t amount;
} Event;

// One side's part in a turn.
typedef struct {
    Action chosen;
    Action action; // in intent mode, with the combo that was really cast
    int16_t percent, damage;
    bool hit;
    bool secret;      // its enemy saw none of it
    bool secret_spot; // its enemy saw it lay a trap, but not where
} SideReport;

// The little that is known of a turn even when nobody listens.
typedef struct {
    uint16_t cast[SIDE_COUNT]; // each a SkillSet
    bool any_hit;
} Casts;

enum { MAX_EVENTS = 48 };

typedef struct {
    SideReport of[SIDE_COUNT];
    uint8_t outcome;
    uint8_t event_count;
    Event events[MAX_EVENTS];
} Turn;

static inline void turn_note(Turn *turn, EventKind kind, Side side, int amount) {
    // However much else happens, there is room for a death.
    if (turn && turn->event_count < MAX_EVENTS - (kind == EVENT_DIED ? 0 : SIDE_COUNT))
        turn->events[turn->event_count++] = (Event){(uint8_t)kind, (uint8_t)side, (int16_t)amount};
}

// Notes an event only if it amounts to something.
static inline void turn_tally(Turn *turn, EventKind kind, Side side, int amount) {
    if (turn && amount > 0)
        turn_note(turn, kind, side, amount);
}

// The first such event, or NULL.
static inline const Event *turn_find(const Turn *turn, EventKind kind, Side side) {
    for (const Event *event = turn->events; event < turn->events + turn->event_count; event++)
        if (event->kind == kind && event->side == side)
            return event;
    return 0;
}
