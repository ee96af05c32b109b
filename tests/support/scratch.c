#include "support/scratch.h"

#include <ftw.h>
#include <glib.h>
#include <stdio.h>

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void remove_folder(const char *folder) {
    g_assert(nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS) == 0);
}
