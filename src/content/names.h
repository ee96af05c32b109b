// The names by which JSON and the command line refer to the core's enums.
#pragma once

#include <stddef.h>

typedef struct {
    const char *const *all;
    int count;
} Names;

#define NAMES(...)                                                                                 \
    { (const char *const[]){__VA_ARGS__}, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *) }

// An enum's table, as `ENUM_NAMES(MODE_COUNT, [MODE_INTENT] = "intent", [MODE_TACTICS] =
// "tactics")` with no comma at the end. It compiles only if each value of the enum has exactly one
// name.
#define ENUM_NAMES(count, ...)                                                                     \
    {                                                                                              \
        (const char *const[count]){__VA_ARGS__}, (int)sizeof(struct {                              \
            _Static_assert(COUNT_ARGUMENTS(__VA_ARGS__) == (count), "a value has no name");        \
            char each[count];                                                                      \
        })                                                                                         \
    }
#define COUNT_ARGUMENTS(...)                                                                       \
    ARGUMENT_65(__VA_ARGS__, 64, 63, 62, 61, 60, 59, 58, 57, 56, 55, 54, 53, 52, 51, 50, 49, 48,   \
                47, 46, 45, 44, 43, 42, 41, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28,    \
                27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7,   \
                6, 5, 4, 3, 2, 1, 0)
#define ARGUMENT_65(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17,    \
                    _18, _19, _20, _21, _22, _23, _24, _25, _26, _27, _28, _29, _30, _31, _32,     \
                    _33, _34, _35, _36, _37, _38, _39, _40, _41, _42, _43, _44, _45, _46, _47,     \
                    _48, _49, _50, _51, _52, _53, _54, _55, _56, _57, _58, _59, _60, _61, _62,     \
                    _63, _64, n, ...)                                                              \
    n

// In any letter case. -1 if there is no such name.
int names_find(const Names *names, const char *name);

// "a, b, c", for an error. Free it with g_free.
char *names_list(const Names *names);

// Finds an id, in any letter case, in an array of structs that each begin with theirs. Or -1.
int id_find(const void *array, size_t stride, int count, const char *id);
