#include "ai/value.h"

#include "ai/vector.h"

#include <math.h>
#include <string.h>

// Written out as vectors, since the compiler's own attempt at these loops is scalar.
enum { LANES = 8, BLOCKS = HIDDEN / LANES };
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));
typedef int32_t Mask __attribute__((vector_size(sizeof(Lanes))));

typedef struct {
    int count;
    uint8_t places[SIDE_FEATURES + 1];
    float amounts[SIDE_FEATURES + 1];
} Changes;

static void add_weighted(float *hidden, const Network *network, int as, const Changes *changes) {
    Lanes sums[BLOCKS];
#pragma GCC unroll 16
    for (int j = 0; j < BLOCKS; j++)
        sums[j] = ((Lanes *)hidden)[j];
    for (int n = 0; n < changes->count; n++) {
        const Lanes *weights = (const Lanes *)network->input[changes->places[n]][as];
#pragma GCC unroll 16
        for (int j = 0; j < BLOCKS; j++)
            sums[j] += weights[j] * changes->amounts[n];
    }
#pragma GCC unroll 16
    for (int j = 0; j < BLOCKS; j++)
        ((Lanes *)hidden)[j] = sums[j];
}

// Adds one side's features, less those that the hidden layer already holds.
static void add_changes(float hidden[SIDE_COUNT][HIDDEN], const Network *network, Side side,
                        const float *features, const float *held, int count) {
    Changes changes;
    int found = 0;
    for (int i = 0; i < count; i++) {
        float amount = features[i] - held[i];
        uint32_t bits;
        memcpy(&bits, &amount, sizeof bits);
        changes.places[found] = (uint8_t)i;
        changes.amounts[found] = amount;
        found += bits != 0;
    }
    changes.count = found;
    add_weighted(hidden[side], network, 0, &changes);
    add_weighted(hidden[other_side(side)], network, 1, &changes);
}

static float output_of(const float *own, const float *enemy, const Network *network) {
    Lanes sum = {0};
    for (int j = 0; j < BLOCKS; j++) {
        Lanes ours = ((const Lanes *)own)[j];
        Lanes theirs = ((const Lanes *)enemy)[j];
        Lanes rectified = (Lanes)((Mask)ours & (ours > 0)) - (Lanes)((Mask)theirs & (theirs > 0));
        sum += ((const Lanes *)network->output)[j] * rectified;
    }
    float score = 0;
    for (int lane = 0; lane < LANES; lane++)
        score += sum[lane];
    // This curve flattens slowly, so that a side far ahead or behind still prefers better moves.
    return score / sqrtf(1 + score * score);
}

VECTORISED __attribute__((flatten)) void value_weigh(Appraisal *appraisal, const Network *network) {
    static const float NONE[SIDE_FEATURES];
    memset(appraisal->hidden, 0, sizeof appraisal->hidden);
    for_each_side(side)
        add_changes(appraisal->hidden, network, side, appraisal->features[side], NONE,
                    SIDE_FEATURES);
}

void value_appraise(Appraisal *appraisal, const Network *network, const DuelRules *rules,
                    const Duel *duel) {
    for_each_side(side)
        features_of_side(rules, duel, side, appraisal->features[side]);
    value_weigh(appraisal, network);
}

float value_output(const Appraisal *appraisal, const Network *network) {
    return output_of(appraisal->hidden[SIDE_A], appraisal->hidden[SIDE_B], network);
}

VECTORISED __attribute__((flatten)) float value_since(const Appraisal *earlier,
                                                      const Network *network,
                                                      const DuelRules *rules, const Duel *duel,
                                                      Side side) {
    if (duel_is_over(duel))
        return duel->winner == NOBODY ? 0 : duel->winner == side ? 1 : -1;
    _Alignas(sizeof(Lanes)) float hidden[SIDE_COUNT][HIDDEN];
    for_each_side(each)
        for (int j = 0; j < BLOCKS; j++)
            ((Lanes *)hidden[each])[j] = ((const Lanes *)earlier->hidden[each])[j];
    for_each_side(each) {
        float features[STATE_FEATURES];
        int count = features_of_state(rules, duel, each, features);
        add_changes(hidden, network, each, features, earlier->features[each], count);
    }
    return output_of(hidden[side], hidden[other_side(side)], network);
}

float value_of(const Network *network, const DuelRules *rules, const Duel *duel, Side side) {
    Appraisal appraisal;
    value_appraise(&appraisal, network, rules, duel);
    return value_since(&appraisal, network, rules, duel, side);
}
