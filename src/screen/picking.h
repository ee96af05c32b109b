// Taking a turn's action from a player, by choice or by sentence, for any scene that plays a duel.
#pragma once

#include "screen/scene.h"
#include "screen/views/picker.h"

// Made afresh for each input.
typedef struct {
    Session *session;
    Picker *picker;
    const DuelRules *rules;
    View view;
    const Action *last; // what "again" plays; may be NULL
    bool has_chosen;    // a legal action, which the scene is now to play
    Action chosen;
} Picking;

// False for a command that is not about picking.
bool picking_command(Picking *picking, const char *verb, const char *argument);

// A sentence that asks for a hint runs "/hint".
void picking_text(Picking *picking, const char *text);

// What would come of a sentence.
const char *picking_preview(const Picking *picking, Voice *voice, const char *text);
