// A match's log, as one side hears it.
#pragma once

#include "game/game.h"
#include "game/memoir.h"
#include "screen/screen.h"
#include "text/story.h"

typedef struct {
    Language language;
    unsigned id;
    Narrator narrator;
    GStringChunk *strings;
    GArray *lines;
    GArray *ends; // how many lines there are after each turn, from turn 0
} Transcript;

// Tells the turns that are new, or all of them again in a new language. It starts out zeroed.
void transcript_update(Transcript *transcript, const Game *game, Language language,
                       const Memoir *memoir);
void transcript_clear(Transcript *transcript);

// Puts the log up to the end of a turn on the screen.
void transcript_show(const Transcript *transcript, Screen *screen, int turn);
