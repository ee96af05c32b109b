// Going home: the recall, the shop with its potions, and the walk back.
#pragma once

#include "core/duel/champion.h"

void base_recall(const TurnContext *context, Side side);

void base_drink(const TurnContext *context, Side side);

// A turn spent away, buying or waiting.
void base_visit(const TurnContext *context, Side side, Move move);

void base_earn_gold(Champion *champion, int gold);
