#include "ai/mix.h"

#include "core/bytes.h"

Mix mix_uniform(MoveSet moves) {
    Mix mix = {0};
    while (moves)
        mix.of[moves_pop(&moves)] = 1;
    mix_normalise(&mix);
    return mix;
}

float normalise(float *weights, int count) {
    float total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    for (int i = 0; total > 0 && i < count; i++)
        weights[i] /= total;
    return total;
}

// (1 + x / 16) to the power of -16, since libraries differ in the last bit of exp.
float fade(float x) {
    enum { SQUARINGS = 4, FAINTEST = 200 };
    float power = 1 + (x < 0 ? 0 : x > FAINTEST ? FAINTEST : x) / (1 << SQUARINGS);
    for (int i = 0; i < SQUARINGS; i++)
        power *= power;
    return 1 / power;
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

// The running totals of eight small counts: each byte has the sum of itself and all below it.
static Bytes running_totals(Bytes counts) { return counts * EACH_BYTE; }

// How many of eight running totals are at most `rank`.
static unsigned totals_up_to(Bytes totals, uint64_t rank) {
    Bytes at_most = (((rank | 0x80) * EACH_BYTE - totals) >> 7) & EACH_BYTE;
    return (unsigned)(running_totals(at_most) >> 56);
}

static Bytes bits_in_each_byte(uint64_t bits) {
    uint64_t in_pairs = bits - (bits >> 1 & 0x55 * EACH_BYTE);
    uint64_t in_fours = (in_pairs & 0x33 * EACH_BYTE) + (in_pairs >> 2 & 0x33 * EACH_BYTE);
    return (in_fours + (in_fours >> 4)) & 0x0F * EACH_BYTE;
}

// Finds the byte, then the bit, by running totals. A loop over the set would mispredict its last
// branch on nearly every draw, which costs as much as a fifth of a turn.
Move draw_uniform(Rng *rng, MoveSet moves) {
    Bytes totals = running_totals(bits_in_each_byte(moves));
    uint64_t rank = (uint64_t)rng_below(rng, (int)(totals >> 56));
    unsigned bits_skipped = 8 * totals_up_to(totals, rank);
    uint64_t moves_skipped = totals << 8 >> bits_skipped & 0xFF;
    Bytes in_byte = running_totals(bytes_from_bits((uint8_t)(moves >> bits_skipped)));
    return (Move)(bits_skipped + totals_up_to(in_byte, rank - moves_skipped));
}
