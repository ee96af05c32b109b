// The clock and the source of entropy. They are handed in, so that a test can hand in its own.
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
    gint64 (*now)(void);    // microseconds since 1970, by a clock that may jump
    gint64 (*uptime)(void); // microseconds, by one that never does
    void (*entropy)(void *bytes, size_t count);
} World;

extern const World REAL_WORLD;

// Of 32 bits, so that a player can type it.
uint64_t world_seed(const World *world);

// Twice as many hexadecimal digits as bytes. Free it with g_free.
char *world_secret(const World *world, size_t bytes);
