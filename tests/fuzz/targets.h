// Everything that reads outside input. Each target aborts if the game goes wrong on it.
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    void (*run)(const char *text, size_t length);
} Target;

enum { TARGET_COUNT = 9 };

extern const Target TARGETS[TARGET_COUNT];
