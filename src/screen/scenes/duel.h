// The duel scene, as the tutorial builds on it.
#pragma once

#include "screen/scenes/scenes.h"
#include "screen/views/picker.h"
#include "screen/views/transcript.h"

typedef struct DuelScene DuelScene;

// A script that steers a match. `allow` may refuse a legal action, and must then say why.
typedef struct {
    bool (*allow)(Session *session, DuelScene *duel, const Action *action);
    bool (*draw)(Session *session, DuelScene *duel, Screen *screen); // true once it has ended
} Script;

typedef enum { ASKING_NOTHING, ASKING_RESIGN, ASKING_GUESS } Asking;

struct DuelScene {
    Scene scene;
    Table *table;
    Transcript transcript;
    Picker picker;
    Asking asking;
    char *record;         // may be NULL
    const Script *script; // may be NULL
};

void duel_scene_draw(Session *session, Scene *scene, Screen *screen);

static inline Side duel_scene_side(const Session *session, const DuelScene *duel) {
    return table_side_of(duel->table, session->player);
}

// Whether the player is seated at a match that is under way.
static inline bool duel_scene_is_on(const Session *session, const DuelScene *duel) {
    return duel_scene_side(session, duel) != NOBODY && !table_awaits_friend(duel->table) &&
           !duel_is_over(&duel->table->match->now);
}

// A player at base can skip to their return, unless a friend has turns to play meanwhile.
static inline bool duel_scene_can_wait_out(const DuelScene *duel) {
    const Duel *now = &duel->table->match->now;
    return !table_is_friendly(duel->table) && !duel_is_over(now) && now->champion[SIDE_A].away > 0;
}
