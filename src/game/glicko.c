#include "game/glicko.h"

#include <math.h>

const Glicko GLICKO_NEWCOMER = {.rating = 1500, .deviation = 350, .volatility = 0.06};

static const double SCALE = 173.7178; // rating points to one natural unit
static const double TAU = 0.5;        // how freely volatility moves

// The paper's step 5. Its function falls through zero once, so halving an interval finds the root.
static double next_volatility(Glicko player, double variance, double improvement) {
    enum { REACH = 20, HALVINGS = 50 };
    double before = 2 * log(player.volatility);
    double spread = pow(player.deviation / SCALE, 2) + variance;
    double low = before - REACH;
    double high = before + REACH;
    for (int i = 0; i < HALVINGS; i++) {
        double x = (low + high) / 2;
        double total = spread + exp(x);
        double pull = exp(x) * (improvement * improvement - total) / (2 * total * total);
        *(pull > (x - before) / (TAU * TAU) ? &low : &high) = x;
    }
    return exp(low / 2);
}

Glicko glicko_after(Glicko player, const GlickoGame *games, int count) {
    double information = 0;
    double surprise = 0;
    for (const GlickoGame *game = games; game < games + count; game++) {
        double weight = 1 / sqrt(1 + 3 * pow(game->opponent.deviation / SCALE / M_PI, 2));
        double expected = 1 / (1 + exp(weight * (game->opponent.rating - player.rating) / SCALE));
        information += weight * weight * expected * (1 - expected);
        surprise += weight * (game->score - expected);
    }
    player.volatility = next_volatility(player, 1 / information, surprise / information);
    double variance = 1 / (pow(SCALE / glicko_idle(player, 1).deviation, 2) + information);
    player.rating += SCALE * variance * surprise;
    player.deviation = SCALE * sqrt(variance);
    return player;
}

Glicko glicko_idle(Glicko player, double periods) {
    player.deviation = fmin(hypot(player.deviation, SCALE * player.volatility * sqrt(periods)),
                            GLICKO_NEWCOMER.deviation);
    return player;
}
