// Both sides play each turn's equilibrium under the current network, with some stray moves and
// uneven starts so that it also learns the positions that weaker play leads to. A state's target is
// its matrix game's value, corrected by how the later states turned out (a lambda-return). The
// correction is measured against what the chosen pair promised, so stray moves do not bias it.
#include "workshop/fitting.h"

#include "ai/analysis.h"
#include "ai/mix.h"
#include "ai/vector.h"

#include <glib.h>
#include <math.h>

enum {
    MEMORY = 150000, // states
    ROUND_STATES = 5000,
    BATCH = 128,
    BATCHES_A_ROUND = 200,
    STRAY_PERCENT = 10,
    DEFAULT_MIRROR_PERCENT = 20, // of games, on top of its turn among the pairings
    PRELUDE_PERCENT = 30,
    LONGEST_PRELUDE = 25,
    WOUNDED_PERCENT = 15,
    WEIGHTS = sizeof(Network) / sizeof(float),
};

static const float LAMBDA = 0.8F;
static const float FIRST_INPUT_SPREAD = 0.15F;
static const float FIRST_OUTPUT_SPREAD = 0.05F;

// Adam's. The rate falls in a straight line to a thirtieth, and starts lower for a network that
// has something to lose.
static const float FRESH_RATE = 0.003F;
static const float RESUMED_RATE = 0.0015F;
static const float LAST_RATE_SHARE = 0.03F;
static const float MOMENTUM_RATE = 0.1F;
static const float SCALE_RATE = 0.01F;
static const float LEAST_SCALE = 1e-4F;
static const float DECAY = 0.002F;

typedef struct {
    float features[SIDE_COUNT][SIDE_FEATURES];
    float target, promised;
} Sample;

typedef union {
    Network network;
    float all[WEIGHTS];
} Weights;

typedef struct {
    Brain brain;
    Mode mode;
    Rng rng;
    int64_t seen;
    Weights weights, gradient, momentum, scale;
    Sample memory[MEMORY];
} Fitting;

static Sample *sample_at(Fitting *fitting, int64_t index) {
    return &fitting->memory[index % MEMORY];
}

// A random prelude reaches corners of the game that good play alone would never show.
static void play_prelude(const DuelRules *rules, Duel *duel, Rng *rng) {
    for (int turns = rng_below(rng, LONGEST_PRELUDE); turns > 0; turns--) {
        Duel next = *duel;
        Action actions[SIDE_COUNT];
        for_each_side(side)
            actions[side] = action_of(draw_uniform(rng, duel_legal(rules, duel, side)));
        duel_advance(rules, &next, actions, NULL);
        if (duel_is_over(&next))
            return;
        *duel = next;
    }
}

static Duel opening(const DuelRules *rules, Mode mode, Rng *rng) {
    Entrant entrants[SIDE_COUNT] = {0};
    if (!rng_chance(rng, DEFAULT_MIRROR_PERCENT))
        for_each_side(side)
            entrants[side].kit = rng_below(rng, rules->kit_count);
    Duel duel = duel_new(rules, mode, entrants);
    for_each_side(side)
        if (rng_chance(rng, WOUNDED_PERCENT))
            duel.champion[side].hp = (int16_t)rng_between(rng, 1, duel.champion[side].hp);
    if (rng_chance(rng, PRELUDE_PERCENT))
        play_prelude(rules, &duel, rng);
    return duel;
}

static int pick(Rng *rng, const float *weights, int count) {
    return rng_chance(rng, STRAY_PERCENT) ? rng_below(rng, count)
                                          : draw_weighted(rng, weights, count);
}

static void play_turn(Fitting *fitting, Duel *duel, Sample *sample) {
    Analysis analysis;
    belief_of_traps(&analysis.belief, duel);
    analysis_start(&analysis, &fitting->brain, SIDE_A);
    analysis_solve(&analysis);
    int row = pick(&fitting->rng, analysis.equilibrium.row, analysis.matrix.rows);
    int column = pick(&fitting->rng, analysis.equilibrium.column, analysis.matrix.columns);
    memcpy(sample->features, analysis.appraisal.features, sizeof sample->features);
    sample->target = analysis.equilibrium.value;
    sample->promised = analysis_cell(&analysis, row, column);
    duel_advance(fitting->brain.rules, duel,
                 (const Action[]){analysis.own[row], analysis.enemy[column]}, NULL);
}

static void play_game(Fitting *fitting) {
    int64_t first = fitting->seen;
    for (Duel duel = opening(fitting->brain.rules, fitting->mode, &fitting->rng);
         !duel_is_over(&duel);)
        play_turn(fitting, &duel, sample_at(fitting, fitting->seen++));
    for (int64_t index = fitting->seen - 2; index >= first; index--) {
        Sample *sample = sample_at(fitting, index);
        sample->target += LAMBDA * (sample_at(fitting, index + 1)->target - sample->promised);
    }
}

// Adds a sample's gradient, and returns its squared error.
VECTORISED static float add_gradient(const Network *network, const Sample *sample,
                                     Network *restrict gradient) {
    Appraisal appraisal;
    memcpy(appraisal.features, sample->features, sizeof appraisal.features);
    value_weigh(&appraisal, network);
    float value = value_output(&appraisal, network);
    float miss = value - sample->target;
    float slope = miss * sqrtf(1 - value * value + LEAST_SCALE);
    float back[SIDE_COUNT][HIDDEN];
    for_each_side(side) {
        float signed_slope = side == SIDE_A ? slope : -slope;
        for (int j = 0; j < HIDDEN; j++) {
            float live = appraisal.hidden[side][j] > 0 ? signed_slope : 0;
            gradient->output[j] += live * appraisal.hidden[side][j];
            back[side][j] = live * network->output[j];
        }
    }
    for (int i = 0; i < SIDE_FEATURES; i++) {
        float a = sample->features[SIDE_A][i];
        float b = sample->features[SIDE_B][i];
        if (a == 0 && b == 0)
            continue;
        for (int j = 0; j < HIDDEN; j++) {
            gradient->input[i][0][j] += back[SIDE_A][j] * a + back[SIDE_B][j] * b;
            gradient->input[i][1][j] += back[SIDE_B][j] * a + back[SIDE_A][j] * b;
        }
    }
    return miss * miss;
}

VECTORISED static void take_step(Fitting *fitting, float rate) {
    for (int i = 0; i < WEIGHTS; i++) {
        float gradient = fitting->gradient.all[i];
        float *momentum = &fitting->momentum.all[i];
        float *scale = &fitting->scale.all[i];
        // The offset keeps both means from sinking into denormals, which are slow.
        gradient += LEAST_SCALE * LEAST_SCALE * LEAST_SCALE;
        *momentum += MOMENTUM_RATE * (gradient - *momentum);
        *scale += SCALE_RATE * (gradient * gradient - *scale);
        fitting->weights.all[i] -=
            rate * (*momentum / (sqrtf(*scale) + LEAST_SCALE) + DECAY * fitting->weights.all[i]);
        fitting->gradient.all[i] = 0;
    }
}

// Returns the root mean square error. It draws on the latest states, as older targets go stale.
static float learn(Fitting *fitting, float rate) {
    int recent = (int)MIN(fitting->seen / 3 + ROUND_STATES, MIN(fitting->seen, MEMORY));
    float squares = 0;
    for (int batch = 0; batch < BATCHES_A_ROUND; batch++) {
        for (int i = 0; i < BATCH; i++)
            squares += add_gradient(
                &fitting->weights.network,
                sample_at(fitting, fitting->seen - 1 - rng_below(&fitting->rng, recent)),
                &fitting->gradient.network);
        take_step(fitting, rate);
    }
    return sqrtf(squares / (BATCH * BATCHES_A_ROUND));
}

static void randomise(Weights *weights, Rng *rng) {
    enum { STEPS = 1000 };
    for (int i = 0; i < WEIGHTS; i++)
        weights->all[i] = (float)rng_between(rng, -STEPS, STEPS) / STEPS *
                          (i < WEIGHTS - HIDDEN ? FIRST_INPUT_SPREAD : FIRST_OUTPUT_SPREAD);
}

void fit_network(const Brain *brain, const FitOrder *order, Network *network) {
    g_autofree Fitting *fitting = g_new0(Fitting, 1);
    fitting->brain = *brain;
    fitting->mode = order->mode;
    fitting->rng = rng_stream(order->seed, 0);
    fitting->weights.network = brain->network[order->mode];
    if (order->afresh)
        randomise(&fitting->weights, &fitting->rng);
    for (int round = 1; round <= order->rounds; round++) {
        fitting->brain.network[order->mode] = fitting->weights.network;
        while (fitting->seen < (int64_t)round * ROUND_STATES)
            play_game(fitting);
        float left = 1 - (float)round / (float)order->rounds;
        float error =
            learn(fitting, (order->afresh ? FRESH_RATE : RESUMED_RATE) * (left + LAST_RATE_SHARE));
        if (order->progress)
            order->progress(order->context, round, error);
    }
    *network = fitting->weights.network;
}
