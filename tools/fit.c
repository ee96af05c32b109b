// feint-fit: fits a mode's value network by self-play, and writes it for data/value/.
//
// Both sides play each turn's equilibrium under the current network, with some stray moves and
// uneven starts so that it also learns the positions that weaker play leads to. A state's target is
// its matrix game's value, corrected by how the later states turned out (a lambda-return). The
// correction is measured against what the chosen pair promised, so stray moves do not bias it.
#include "ai/arena.h"
#include "content/brain_data.h"
#include "game/game.h"

#include <math.h>
#include <stdio.h>

enum {
    MEMORY = 300000,
    ROUND_STATES = 6000,
    BATCH = 128,
    BATCHES_A_ROUND = 600,
    STRAY_PERCENT = 8
};

static const float LAMBDA = 0.8F;
static const float FIRST_RATE = 0.003F;

typedef struct {
    float features[FEATURES];
    float target;
} Sample;

typedef struct {
    Brain brain;
    Mode mode;
    Rng rng;
    Sample *memory;
    int64_t seen;
    Network momentum, scale; // Adam's two running means
} Fitting;

static float noise(Rng *rng) { return (float)rng_between(rng, -1000, 1000) / 1000; }

static Duel opening(Fitting *fitting) {
    const DuelRules *rules = fitting->brain.rules;
    Rng *rng = &fitting->rng;
    Duel duel = duel_new(rules, fitting->mode, NULL);
    // A random prelude reaches corners of the game that good play alone would never show.
    for (int turns = rng_chance(rng, 35) ? rng_below(rng, 40) : 0; turns > 0; turns--) {
        Duel next = duel;
        Action actions[SIDE_COUNT];
        for_each_side(side)
            actions[side] = bot_choose((BotKind)rng_below(rng, BOT_HARD), NULL, &fitting->brain,
                                       &duel, side, rng);
        duel_advance(rules, &next, actions, NULL);
        if (duel_is_over(&next))
            break;
        duel = next;
    }
    return duel;
}

static int pick(Rng *rng, const float *weights, int count) {
    return rng_chance(rng, STRAY_PERCENT) ? rng_below(rng, count)
                                          : draw_weighted(rng, weights, count);
}

static void play_game(Fitting *fitting) {
    static float promised[MAX_TURN_LIMIT];
    const Brain *brain = &fitting->brain;
    Duel duel = opening(fitting);
    int turns = 0;
    for (; !duel_is_over(&duel); turns++) {
        Analysis analysis;
        analysis_of_duel(&analysis, brain, &duel, SIDE_A);
        Sample *sample = &fitting->memory[(fitting->seen + turns) % MEMORY];
        value_features(brain->rules, &duel, SIDE_A, sample->features);
        value_features(brain->rules, &duel, SIDE_B, sample->features + SIDE_FEATURES);
        sample->target = analysis.equilibrium.value;
        int row = pick(&fitting->rng, analysis.equilibrium.row, analysis.matrix.rows);
        int column = pick(&fitting->rng, analysis.equilibrium.column, analysis.matrix.columns);
        promised[turns] = analysis.matrix.payoff[row][column];
        duel_advance(brain->rules, &duel,
                     (const Action[]){analysis.own[row], analysis.enemy[column]}, NULL);
    }
    for (int turn = turns - 2; turn >= 0; turn--) {
        float next = fitting->memory[(fitting->seen + turn + 1) % MEMORY].target;
        fitting->memory[(fitting->seen + turn) % MEMORY].target += LAMBDA * (next - promised[turn]);
    }
    fitting->seen += turns;
}

// Adds a sample's gradient, and returns its squared error.
static float add_gradient(const Network *network, const Sample *sample, Network *gradient) {
    float hidden[SIDE_COUNT][HIDDEN];
    value_hidden(network, sample->features, hidden);
    float value = value_output(network, hidden);
    float miss = value - sample->target;
    float slope = miss * sqrtf(1 - value * value + 1e-6F);
    float back[SIDE_COUNT][HIDDEN];
    for (int j = 0; j < HIDDEN; j++) {
        gradient->output[j] += slope * (fmaxf(hidden[0][j], 0) - fmaxf(hidden[1][j], 0));
        back[0][j] = hidden[0][j] > 0 ? slope * network->output[j] : 0;
        back[1][j] = hidden[1][j] > 0 ? -slope * network->output[j] : 0;
    }
    for (int i = 0; i < FEATURES; i++)
        for (int j = 0; j < HIDDEN; j++)
            gradient->input[i][j] +=
                back[0][j] * sample->features[i] + back[1][j] * sample->features[i ^ SIDE_FEATURES];
    return miss * miss;
}

static void adam_step(float *weights, const float *gradient, float *momentum, float *scale,
                      float rate) {
    for (int j = 0; j < HIDDEN; j++) {
        momentum[j] += 0.1F * (gradient[j] - momentum[j]);
        scale[j] += 0.01F * (gradient[j] * gradient[j] - scale[j]);
        weights[j] -= rate * (momentum[j] / (sqrtf(scale[j]) + 1e-4F) + 0.002F * weights[j]);
    }
}

// Returns the root mean square error. It draws on the latest states, as older targets go stale.
static float learn(Fitting *fitting, float rate) {
    Network *network = &fitting->brain.network[fitting->mode];
    int recent = (int)MIN(fitting->seen / 4 + ROUND_STATES, MIN(fitting->seen, MEMORY));
    float squares = 0;
    for (int batch = 0; batch < BATCHES_A_ROUND; batch++) {
        Network gradient = {0};
        for (int i = 0; i < BATCH; i++)
            squares += add_gradient(
                network,
                &fitting->memory[(fitting->seen - 1 - rng_below(&fitting->rng, recent)) % MEMORY],
                &gradient);
        for (int i = 0; i < FEATURES; i++)
            adam_step(network->input[i], gradient.input[i], fitting->momentum.input[i],
                      fitting->scale.input[i], rate);
        adam_step(network->output, gradient.output, fitting->momentum.output, fitting->scale.output,
                  rate);
    }
    return sqrtf(squares / (BATCH * BATCHES_A_ROUND));
}

static void randomise(Network *network, Rng *rng) {
    for (int j = 0; j < HIDDEN; j++) {
        network->output[j] = noise(rng) / 20;
        for (int i = 0; i < FEATURES; i++)
            network->input[i][j] = noise(rng) / 5;
    }
}

static void print_layer(GString *text, const float weights[HIDDEN], const char *before,
                        const char *after) {
    g_string_append(text, before);
    for (int j = 0; j < HIDDEN; j++)
        g_string_append_printf(text, "%s%ld", j > 0 ? "," : "[",
                               lroundf(weights[j] * WEIGHT_PARTS));
    g_string_append_printf(text, "]%s\n", after);
}

static bool save(const Network *network, const char *path, GError **error) {
    g_autoptr(GString) text = g_string_new("{\n  \"input\": [\n");
    for (int i = 0; i < FEATURES; i++)
        print_layer(text, network->input[i], "    ", i + 1 < FEATURES ? "," : "");
    print_layer(text, network->output, "  ],\n  \"output\": ", "\n}");
    return g_file_set_contents(path, text->str, -1, error);
}

static void fit(Fitting *fitting, int rounds) {
    for (int round = 1; round <= rounds; round++) {
        while (fitting->seen < (int64_t)round * ROUND_STATES)
            play_game(fitting);
        float miss = learn(fitting, FIRST_RATE * (1.03F - (float)round / (float)rounds));
        if (round % 10 == 0)
            printf("round %d of %d: error %.3f\n", round, rounds, (double)miss);
    }
}

int main(int argc, char **argv) {
    g_autofree char *folder = NULL;
    int rounds = 200;
    gboolean resume = FALSE;
    const GOptionEntry options[] = {
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Fit to a rule folder", "DIR"},
        {"rounds", 0, 0, G_OPTION_ARG_INT, &rounds, "Rounds of play and learning (200)", "N"},
        {"resume", 0, 0, G_OPTION_ARG_NONE, &resume,
         "Start from the present network, not from noise"},
        {NULL}};
    g_autoptr(GOptionContext) context = g_option_context_new("intent|tactics OUTPUT.json");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error) || argc != 3 ||
        names_find(&MODE_NAMES, argv[1]) < 0) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
        fputs(help, stderr);
        return 2;
    }
    g_autoptr(Content) content = content_load(folder, &error);
    if (content) {
        g_autofree Sample *memory = g_new(Sample, MEMORY);
        Fitting fitting = {content->brain, (Mode)names_find(&MODE_NAMES, argv[1]),
                           .memory = memory};
        if (!resume)
            randomise(&fitting.brain.network[fitting.mode], &fitting.rng);
        fit(&fitting, rounds);
        save(&fitting.brain.network[fitting.mode], argv[2], &error);
    }
    if (error)
        fprintf(stderr, "%s\n", error->message);
    return error != NULL;
}
