#include "content/embedded.h"

#include <string.h>

const Embedded *embedded_find(const Embedded *files, const char *path) {
    for (; files->path; files++)
        if (strcmp(files->path, path) == 0)
            return files;
    return NULL;
}

json_t *embedded_json(const Embedded *files, const char *path) {
    const Embedded *file = embedded_find(files, path);
    json_error_t problem;
    json_t *json =
        file ? json_loadb(file->bytes, embedded_length(file), JSON_REJECT_DUPLICATES, &problem)
             : NULL;
    if (file && !json)
        g_error("%s: line %d: %s", path, problem.line, problem.text);
    return json;
}
