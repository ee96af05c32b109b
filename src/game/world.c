#include "game/world.h"

#include <sys/random.h>

static void system_entropy(void *bytes, size_t count) {
    if (getentropy(bytes, count) != 0)
        g_error("the system has no source of randomness");
}

const World REAL_WORLD = {
    .now = g_get_real_time, .uptime = g_get_monotonic_time, .entropy = system_entropy};

uint64_t world_seed(const World *world) {
    uint32_t seed;
    world->entropy(&seed, sizeof seed);
    return seed;
}

char *world_secret(const World *world, size_t bytes) {
    g_autofree unsigned char *random = g_malloc(bytes);
    world->entropy(random, bytes);
    GString *digits = g_string_new(NULL);
    for (size_t i = 0; i < bytes; i++)
        g_string_append_printf(digits, "%02x", random[i]);
    return g_string_free(digits, FALSE);
}
