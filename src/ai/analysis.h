// One turn as a matrix game: every pair of options played out, and what follows valued.
#pragma once

#include "ai/brain.h"
#include "ai/matrix.h"
#include "ai/mix.h"
#include "core/duel/view.h"

typedef struct {
    Mode mode;
    Action own[MAX_OPTIONS], enemy[MAX_OPTIONS]; // the rows and the columns
    Matrix matrix;
    Equilibrium equilibrium;
} Analysis;

// The duel must not be over.
void analysis_of_duel(Analysis *analysis, const Brain *brain, const Duel *duel, Side side);

// The same for what a view suggests. `also`, unless it is NULL, becomes the last row.
void analysis_of_view(Analysis *analysis, const Brain *brain, const View *view, const Action *also);

// The enemy's equilibrium play, by move.
Mix analysis_enemy_mix(const Analysis *analysis);

// Each row's worth against an enemy who plays this mix of moves.
void analysis_worth(const Analysis *analysis, const Mix *enemy, float worth[MAX_OPTIONS]);

// A pointless move has no column, so this counts it as the plain move that it amounts to.
void analysis_fold(const Analysis *analysis, Mix *enemy);

// Solves anew, for an enemy who is as forecast with the chance `lean`, and else answers perfectly.
void analysis_lean(Analysis *analysis, const float worth[MAX_OPTIONS], float lean);
