#include "ai/value.h"

#include "ai/vector.h"

#include <math.h>
#include <string.h>

// Written out as vectors, since the compiler's own attempt at these loops is scalar.
enum { LANES = 8, BLOCKS = HIDDEN / LANES };
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));
typedef int32_t Mask __attribute__((vector_size(sizeof(Lanes))));

// The features that differ from those which the hidden layer already holds.
typedef struct {
    int count;
    struct {
        uint8_t place, side;
        float amount;
    } all[SIDE_COUNT * SIDE_FEATURES + 1];
} Changes;

static void note_changes(Changes *changes, Side side, const float *features, const float *held,
                         int count) {
    int found = changes->count;
    for (int i = 0; i < count; i++) {
        float amount = features[i] - held[i];
        uint32_t bits;
        memcpy(&bits, &amount, sizeof bits);
        changes->all[found].place = (uint8_t)i;
        changes->all[found].side = (uint8_t)side;
        changes->all[found].amount = amount;
        found += bits != 0;
    }
    changes->count = found;
}

static void add_changes(float *hidden, const float *held, const Network *network, Side side,
                        const Changes *changes) {
    Lanes sums[BLOCKS];
#pragma GCC unroll 16
    for (int j = 0; j < BLOCKS; j++)
        sums[j] = ((const Lanes *)held)[j];
    for (int n = 0; n < changes->count; n++) {
        const Lanes *weights =
            (const Lanes *)network->input[changes->all[n].place][changes->all[n].side ^ side];
#pragma GCC unroll 16
        for (int j = 0; j < BLOCKS; j++)
            sums[j] += weights[j] * changes->all[n].amount;
    }
#pragma GCC unroll 16
    for (int j = 0; j < BLOCKS; j++)
        ((Lanes *)hidden)[j] = sums[j];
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
    Changes changes;
    changes.count = 0;
    for_each_side(side)
        note_changes(&changes, side, appraisal->features[side], NONE, SIDE_FEATURES);
    for_each_side(side)
        add_changes(appraisal->hidden[side], NONE, network, side, &changes);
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
    Changes changes;
    changes.count = 0;
    for_each_side(each) {
        float features[STATE_FEATURES];
        int count = features_of_state(rules, duel, each, features);
        note_changes(&changes, each, features, earlier->features[each], count);
    }
    for_each_side(each)
        add_changes(hidden[each], earlier->hidden[each], network, each, &changes);
    return output_of(hidden[side], hidden[other_side(side)], network);
}

float value_of(const Network *network, const DuelRules *rules, const Duel *duel, Side side) {
    Appraisal appraisal;
    value_appraise(&appraisal, network, rules, duel);
    return value_since(&appraisal, network, rules, duel, side);
}
