#include "workshop/weighing.h"

#include "core/duel/duel.h"
#include "text/parse/clues.h"

#include <math.h>

enum { ROUNDS = 30, LEAST_SIGHTINGS = 2 };

// Tuned on sentences that were held out.
static const float RATE = 0.1F, DROPOUT = 0.2F, SPARSITY = 2;

// Follow the regularised leader: a weight is worked out from the sum of its gradients, and is 0
// until they are beyond SPARSITY, which keeps the file small.
typedef struct {
    Scores *weights;
    Scores sum, squares;
    int sightings;
    bool is_loose_word;
} Clue;

typedef struct {
    GPtrArray *clues;
    Mode mode;
    Move literal, meant;
} Example;

// Where the label leaves a field free, it is the literal move or else the plainest.
static Move move_meant(const DuelRules *rules, const Labelled *sentence) {
    Labelled moves_only = *sentence;
    g_autoptr(json_t) meaning = moves_only.meaning = json_copy(sentence->meaning);
    json_object_del(meaning, "skills");
    Mode mode = (Mode)sentence->view.known.mode;
    Move move = literal_move(&sentence->study.literal);
    for (Move next = 0; next <= duel_traits(mode).move_count; move = next++)
        if (labelled_means(&moves_only, rules, &(Action){move}))
            return judge_move(mode, move);
    return NO_MOVE;
}

static Example example_of(const DuelRules *rules, const Labelled *sentence, GHashTable *clues) {
    Example example = {g_ptr_array_new(), (Mode)sentence->view.known.mode,
                       literal_move(&sentence->study.literal), move_meant(rules, sentence)};
    g_auto(GStrv) names = g_strsplit(sentence->study.clues, " ", -1);
    for (char **name = names; **name; name++) {
        if (!g_hash_table_contains(clues, *name))
            g_hash_table_insert(clues, g_strdup(*name), g_new0(Clue, 1));
        Clue *clue = g_hash_table_lookup(clues, *name);
        clue->sightings++;
        clue->is_loose_word = g_str_has_prefix(*name, LOOSE_WORD);
        g_ptr_array_add(example.clues, clue);
    }
    return example;
}

static void adjust(Clue *clue, int part, float gradient) {
    float *weight = &clue->weights->of[part];
    float before = sqrtf(clue->squares.of[part]);
    float after = sqrtf(clue->squares.of[part] += gradient * gradient);
    float sum = clue->sum.of[part] += gradient - (after - before) / RATE * *weight;
    *weight = -copysignf(fmaxf(fabsf(sum) - SPARSITY, 0), sum) * RATE / (1 + after);
}

// Some clues are hidden each time, as they will be in a sentence that was never seen.
static void learn(const Example *example, Clue *strange, GRand *random) {
    g_autoptr(GPtrArray) shown = g_ptr_array_sized_new(example->clues->len);
    Scores scores = {0};
    for (unsigned i = 0; i < example->clues->len; i++) {
        Clue *clue = example->clues->pdata[i];
        bool hidden = g_rand_double(random) < DROPOUT;
        if (clue->is_loose_word && !clue->weights)
            clue = strange;
        if (hidden || !clue->weights)
            continue;
        g_ptr_array_add(shown, clue);
        for (int part = 0; part < PART_COUNT; part++)
            scores.of[part] += clue->weights->of[part] / (1 - DROPOUT);
    }
    Chances chances = judge_scores(&scores, example->mode, example->literal);
    chances.of[example->meant] -= 1;
    Scores gradient = {0};
    for (Move move = 0; move <= NO_MOVE; move++)
        for (uint64_t parts = judge_parts(example->mode, move, example->literal); parts;)
            gradient.of[moves_pop(&parts)] += chances.of[move];
    for (int part = 0; part < PART_COUNT; part++)
        for (unsigned i = 0; i < shown->len && fabsf(gradient.of[part]) > 1e-3F; i++)
            adjust(shown->pdata[i], part, gradient.of[part]);
}

Weights *weighing_fit(const DuelRules *rules, const GArray *sentences) {
    g_autoptr(GHashTable) clues = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autofree Example *examples = g_new(Example, sentences->len);
    int count = (int)sentences->len;
    for (int i = 0; i < count; i++)
        examples[i] = example_of(rules, &g_array_index(sentences, Labelled, i), clues);
    Weights *weights = weights_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, clues);
    for (void *name, *clue; g_hash_table_iter_next(&each, &name, &clue);)
        if (((Clue *)clue)->sightings >= LEAST_SIGHTINGS)
            ((Clue *)clue)->weights = weights_of(weights, name);
    Clue strange = {weights_of(weights, STRANGE_WORD)};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int step = 0; step < ROUNDS * count; step++)
        learn(&examples[g_rand_int_range(random, 0, count)], &strange, random);
    for (int i = 0; i < count; i++)
        g_ptr_array_unref(examples[i].clues);
    return weights;
}
