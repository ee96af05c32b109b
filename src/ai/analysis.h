// One turn as a matrix game: pairs of options played out, and what follows valued.
#pragma once

#include "ai/brain.h"
#include "ai/matrix.h"
#include "ai/modes/belief.h"

// The moves of an equilibrium: those with their usual combo, and those with another.
typedef struct {
    MoveSet moves[2];
} Support;

// Values run from -1, a sure loss for `side`, to 1.
typedef struct {
    const Brain *brain;
    Side side;
    int depth; // in turns
    Belief belief;
    Appraisal appraisal;
    Action own[MATRIX_SIZE], enemy[MATRIX_SIZE]; // the rows and the columns
    Matrix matrix;                               // read it through analysis_cell
    uint64_t known[MATRIX_SIZE];                 // each row's cells that have been worked out

    Equilibrium equilibrium;
    float row_worth[MATRIX_SIZE];    // against the enemy's part of the equilibrium
    float column_worth[MATRIX_SIZE]; // to us, against our part
    Support own_ahead, enemy_ahead;  // in the last position that was solved a turn ahead
} Analysis;

// Lists the options of a duel that is not over, for the belief that the analysis already holds.
void analysis_start(Analysis *analysis, const Brain *brain, Side side);

// Each returns the place of that option, and adds it if it is new and there is room. Or -1.
int analysis_row(Analysis *analysis, const Action *action);
int analysis_column(Analysis *analysis, const Action *action);

float analysis_cell(Analysis *analysis, int row, int column);

void analysis_solve(Analysis *analysis);

// Solves anew, for an enemy against whom, with the chance `lean`, each row has this worth, and who
// otherwise answers perfectly. `column_worth` stays that of the game itself.
void analysis_lean(Analysis *analysis, const float *worth, float lean);

// Keeps about `breadth` of its own best options and twice as many of the enemy's, since an answer
// that is overlooked costs more, and looks a turn further. Solve it again.
void analysis_deepen(Analysis *analysis, int breadth);

// One turn ahead, solved.
void analysis_of_view(Analysis *analysis, const Brain *brain, const View *view);
