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
    g_autoptr(GError) error = NULL;
    json_t *json = file ? json_from_text(path, file->bytes, embedded_length(file), &error) : NULL;
    if (error)
        g_error("%s", error->message);
    return json;
}
