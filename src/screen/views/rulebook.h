// A mode's rules on one page. The tables and numbers come from the rules themselves.
#pragma once

#include "core/duel/rules.h"
#include "screen/screen.h"

void rulebook_show(Screen *screen, const DuelRules *rules, Mode mode);
