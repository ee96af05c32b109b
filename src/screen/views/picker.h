// Choosing an action from the choices on the screen.
#pragma once

#include "ai/brain.h"
#include "screen/views/offers.h"
#include "text/parse/parser.h"

typedef enum {
    PICK_OFFER,   // as each turn begins
    PICK_SHAPED,  // with a sub or a skill switched on, or an aim to choose
    PICK_READING, // among the readings of a sentence
} PickStage;

typedef struct {
    PickStage stage;
    unsigned shape;
    Reading reading;
    char sentence[4 * MAX_SENTENCE_CHARACTERS + 1]; // that was read
} Picker;

void picker_show(const Picker *picker, Screen *screen, const Brain *brain, const View *view);

// Handles the commands that change its choices, and returns false for any other.
bool picker_command(Picker *picker, const char *verb, const char *argument);
