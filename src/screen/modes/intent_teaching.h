// What intent mode's rule pages share with its other views.
#pragma once

#include "screen/modes/mode_teaching.h"

// What a sub does and costs.
const char *describe_sub(Voice *voice, const DuelRules *rules, Sub sub);
