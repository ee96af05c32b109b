// What the scenario tests share.
#pragma once

#include "core/duel/duel.h"
#include "core/duel/tactics/moves.h"
#include "core/rng.h"
#include "game/game.h"

// cmocka.h needs these first.
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state G_GNUC_UNUSED)
#define RUN(name) cmocka_unit_test(name)

const Game *game(void);
const DuelRules *rules(void);
const Brain *brain(void);

typedef struct {
    Duel duel;
    Turn turn;
} Scenario;

#define A(scenario) ((scenario).duel.champion[SIDE_A])
#define B(scenario) ((scenario).duel.champion[SIDE_B])

// The set-up is the engine's, with ' for ".
Scenario scenario(Mode mode, const char *setup);

// "trade bait Q1 AA", "Q1 left" or "BUY sword".
Action action(Mode mode, const char *words);

// Both actions must be legal.
void play(Scenario *scenario, const char *a, const char *b);

// A scenario after its first turn.
Scenario after(Mode mode, const char *setup, const char *a, const char *b);

// The name of the reason why side a may not do this, or "none".
const char *refusal(const Scenario *scenario, const char *words);

// What a skill of a monk of this level deals to one of the same level, at full HP.
int hp_worth(Mode mode, Skill skill, int level);

// Any legal move, and now and then a combo of its own.
Action any_action(const Duel *duel, Side side, Rng *rng);
