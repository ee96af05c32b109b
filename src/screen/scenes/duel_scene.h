// What the duel scene holds, for the files that make it up and for a script that steers it.
#pragma once

#include "game/table.h"
#include "screen/scene.h"
#include "screen/views/picker.h"
#include "screen/views/transcript.h"

typedef struct DuelScene DuelScene;

// Any may be NULL. `allow` may refuse a legal action, and must then say why.
typedef struct {
    bool (*allow)(Session *session, DuelScene *duel, const Action *action);
    bool (*draw)(Session *session, DuelScene *duel, Screen *screen); // true once it has ended
    const char *(*hint)(Session *session, DuelScene *duel);
    void (*ended)(const Table *table);
} Script;

typedef enum { ASKING_NOTHING, ASKING_RESIGN, ASKING_GUESS, ASKING_REMARK } Asking;

struct DuelScene {
    Scene scene;
    Table *table;
    Transcript transcript;
    Picker picker;
    Asking asking;
    const Script *script; // may be NULL
};

static inline Side duel_scene_side(const Session *session, const DuelScene *duel) {
    return table_side_of(duel->table, session->player);
}

// Whether the player is seated at a match that is under way.
static inline bool duel_scene_is_on(const Session *session, const DuelScene *duel) {
    return duel_scene_side(session, duel) != NOBODY && table_is_under_way(duel->table);
}

// What was at stake is settled once, so only a hero's duel can simply be played again.
static inline bool duel_has_rematch(const MatchPlan *plan) {
    return !*plan->stake || g_str_equal(plan->stake, RETRY_STAKE) || match_is_friendly(plan) ||
           *plan->seats[match_person(plan)].hero;
}
