// What a mode tells its turns with: lines of the catalogue, none of them again too soon.
#pragma once

#include "core/rng.h"
#include "text/episode.h"
#include "text/voice.h"

// Remembers what it has said, and draws variants from a generator that the rules never see.
typedef struct {
    Rng rng;
    GHashTable *last_said; // from a line of the catalogue to the turn on which it was used
    int last_choice[SIDE_COUNT], repeats[SIDE_COUNT];
} Narrator;

typedef struct {
    Narrator *narrator;
    Voice *voice;
    const Episode *episode;
    GArray *lines;
} Telling;

#define NO_PAIRS ((const char *const[]){NULL})

// `pairs` are as for voice_fill.
void tell_key(const Telling *telling, const char *key, const char *const *pairs);

// Tells "story.you.WHAT" or "story.foe.WHAT", in the words of that side's champion if it has any.
void tell_of(const Telling *telling, Side side, const char *what, const char *const *pairs);

// The same for what differs from champion to champion. One with no words for it gets `plain`
// instead, or silence if that is NULL.
void tell_own(const Telling *telling, Side side, const char *what, const char *plain,
              const char *const *pairs);

// Notes a choice. True when it is the same as the last few, and so worth a remark.
bool telling_sees_habit(const Telling *telling, Side side, int choice);
