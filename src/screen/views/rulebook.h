// The rules on a page. The tables and numbers come from the rules themselves.
#pragma once

#include "core/duel/rules.h"
#include "screen/screen.h"

void rulebook_show(Screen *screen, const DuelRules *rules, Mode mode);

// One champion's abilities in a mode, and how it is played and beaten.
void rulebook_show_champion(Screen *screen, const DuelRules *rules, Mode mode, int kit);
