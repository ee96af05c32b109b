// Ratings by Mark Glickman's Glicko-2.
#pragma once

typedef struct {
    double rating, deviation, volatility;
} Glicko;

extern const Glicko GLICKO_NEWCOMER;

typedef struct {
    Glicko opponent;
    double score; // 1 for a win, 0.5 for a draw, 0 for a loss
} GlickoGame;

// After one rating period with these games, of which there must be at least one.
Glicko glicko_after(Glicko player, const GlickoGame *games, int count);

// After so many periods with no game, in which it grows less certain.
Glicko glicko_idle(Glicko player, double periods);
