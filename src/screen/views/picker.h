// Choosing an action from lists: the offers first, and through "more" every legal action.
#pragma once

#include "screen/views/offers.h"
#include "text/parse/reading.h"

typedef enum { PICK_OFFER, PICK_ANY, PICK_SUB, PICK_COMBO, PICK_READING } PickStage;

typedef struct {
    PickStage stage;
    Action draft;
    Reading reading; // whose candidates are on offer
} Picker;

void picker_show(const Picker *picker, Screen *screen, const Brain *brain, const View *view);

// Handles the commands that move between its lists, and returns false for any other.
bool picker_command(Picker *picker, const DuelRules *rules, Mode mode, const char *verb,
                    const char *argument);
