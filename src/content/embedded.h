// The files of data/ and web/, built into the program.
#pragma once

#include "content/json.h"

typedef struct {
    const char *path; // relative to its folder; NULL ends a list
    const char *bytes, *end;
} Embedded;

extern const Embedded DATA_FILES[], WEB_FILES[];
extern const Embedded VERSION_1_FILES[]; // data/, as it was released in that format

const Embedded *embedded_find(const Embedded *files, const char *path);

// A new copy of a file's JSON, or NULL if there is no such file.
json_t *embedded_json(const Embedded *files, const char *path);

static inline size_t embedded_length(const Embedded *file) {
    return (size_t)(file->end - file->bytes);
}
