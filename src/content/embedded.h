// The files of data/ and web/, built into the program.
#pragma once

#include <stddef.h>

typedef struct {
    const char *path; // relative to its folder; NULL ends a list
    const char *bytes, *end;
} Embedded;

extern const Embedded DATA_FILES[], WEB_FILES[];

const Embedded *embedded_find(const Embedded *files, const char *path);

static inline size_t embedded_length(const Embedded *file) {
    return (size_t)(file->end - file->bytes);
}
