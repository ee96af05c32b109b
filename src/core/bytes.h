// Eight small counters in one word, worked on together and without a branch.
#pragma once

#include <stdint.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the first counter is the lowest byte");

typedef uint64_t Bytes;

#define EACH_BYTE ((Bytes)0x0101010101010101)

static inline Bytes bytes_load(const uint8_t counters[sizeof(Bytes)]) {
    Bytes bytes;
    memcpy(&bytes, counters, sizeof bytes);
    return bytes;
}

static inline void bytes_store(uint8_t counters[sizeof(Bytes)], Bytes bytes) {
    memcpy(counters, &bytes, sizeof bytes);
}

// All 0 but for one counter.
static inline Bytes bytes_with(unsigned place, int count) { return (Bytes)count << 8 * place; }

// 1 in each byte that is not 0.
static inline Bytes bytes_nonzero(Bytes bytes) {
    const Bytes low = 0x7F * EACH_BYTE;
    return (((bytes & low) + low) | bytes) >> 7 & EACH_BYTE;
}

// Bytes of 0 or 1 as the bits of a number.
static inline unsigned bytes_to_bits(Bytes flags) {
    return (unsigned)(flags * 0x0102040810204080U >> 56);
}

// The other way round.
static inline Bytes bytes_from_bits(uint8_t bits) {
    return ((bits * EACH_BYTE & 0x8040201008040201U) + 0x7F * EACH_BYTE) >> 7 & EACH_BYTE;
}

// Each counter one less, but not below 0.
static inline Bytes bytes_count_down(Bytes bytes) { return bytes - bytes_nonzero(bytes); }
