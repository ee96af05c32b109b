// All that telling a duel needs to know of its mode.
#pragma once

#include "text/shortlist.h"
#include "text/telling.h"

typedef struct {
    const char *(*move_name)(Voice *voice, const DuelRules *rules, const Champion *who, Move move);
    const char *(*offer)(Voice *voice, const DuelRules *rules, const Champion *who, Move move);
    // What an action would do besides its damage and its cost. Takes what cannot land from
    // `skills`.
    const char *(*stakes)(Voice *voice, const DuelRules *rules, const View *view,
                          const Action *action, SkillSet *skills);
    // How an ability reaches its target, in a mode where that decides what lands. May be NULL.
    const char *(*reach)(Voice *voice, const Ability *ability);
    const char *(*place)(Voice *voice, const Duel *duel, Side side);
    const char *(*why)(Voice *voice, const Episode *episode);
    void (*tell)(const Telling *telling);
    void (*look_around)(Shortlist *list);
} ModeWords;

extern const ModeWords INTENT_WORDS, TACTICS_WORDS;

static inline const ModeWords *mode_words(Mode mode) {
    return mode == MODE_INTENT ? &INTENT_WORDS : &TACTICS_WORDS;
}
