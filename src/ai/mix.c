#include "ai/mix.h"

#include "core/bytes.h"

Mix mix_uniform(MoveSet moves) {
    Mix mix = {0};
    while (moves)
        mix.of[moves_pop(&moves)] = 1;
    mix_normalise(&mix);
    return mix;
}

float mix_normalise(Mix *mix) {
    float total = 0;
    for (int move = 0; move < MAX_MOVES; move++)
        total += mix->of[move];
    for (int move = 0; total > 0 && move < MAX_MOVES; move++)
        mix->of[move] /= total;
    return total;
}

void mix_add(Mix *sum, const Mix *part, float weight) {
    for (int move = 0; move < MAX_MOVES; move++)
        sum->of[move] += part->of[move] * weight;
}

int draw_weighted(Rng *rng, const float *weights, int count) {
    enum { STEPS = 1 << 24 };
    float total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    float left = total * (float)rng_below(rng, STEPS) / STEPS;
    int drawn = 0;
    for (int i = 0; i < count && left >= 0; i++) {
        if (weights[i] > 0)
            drawn = i;
        left -= weights[i];
    }
    return drawn;
}

// How many of eight running totals, one to a byte, are at most `rank`.
static unsigned totals_up_to(uint64_t totals, uint64_t rank) {
    uint64_t flags = (((rank | 0x80) * EACH_BYTE - totals) >> 7) & EACH_BYTE;
    return (unsigned)(flags * EACH_BYTE >> 56);
}

// Finds the byte, then the bit, by running totals. A loop over the set would mispredict its last
// branch on nearly every draw, which costs as much as a fifth of a turn.
Move draw_uniform(Rng *rng, MoveSet moves) {
    uint64_t counts = moves - (moves >> 1 & 0x55 * EACH_BYTE);
    counts = (counts & 0x33 * EACH_BYTE) + (counts >> 2 & 0x33 * EACH_BYTE);
    uint64_t totals = ((counts + (counts >> 4)) & 0x0F * EACH_BYTE) * EACH_BYTE;
    uint64_t rank = (uint64_t)rng_below(rng, (int)(totals >> 56));

    unsigned skipped = 8 * totals_up_to(totals, rank);
    rank -= totals << 8 >> skipped & 0xFF;
    uint64_t spread = (moves >> skipped & 0xFF) * EACH_BYTE & 0x8040201008040201U;
    uint64_t bits = (spread + 0x7F * EACH_BYTE) >> 7 & EACH_BYTE;
    return (Move)(skipped + totals_up_to(bits * EACH_BYTE, rank));
}
