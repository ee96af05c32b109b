#include "content/embedded.h"

#include <string.h>

const Embedded *embedded_find(const Embedded *files, const char *path) {
    for (; files->path; files++)
        if (strcmp(files->path, path) == 0)
            return files;
    return NULL;
}
