// Fits the weights of the parser's judge: logistic regression over its moves.
#pragma once

#include "workshop/labelled.h"

// The same sentences give the same weights.
Weights *weighing_fit(const DuelRules *rules, const GArray *sentences);
