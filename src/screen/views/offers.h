// An action as a choice: its sentence, its stakes, and what comes of it against each answer.
#pragma once

#include "screen/modes/mode_view.h"

// One that is illegal cannot be chosen, and says why.
Choice *offers_add(Screen *screen, const DuelRules *rules, const View *view, const Action *action);

// Leaves a choice in its place, but only to say why it cannot be chosen.
void offers_withdraw(Choice *choice, const char *reason);

// The command that plays an action, and back from its argument.
const char *offers_command(Voice *voice, const Action *action);
bool offers_decode(const char *text, Mode mode, const DuelRules *rules, Action *action);
