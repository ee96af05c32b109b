#include "front/cli/progress.h"

#include "core/maths.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

void progress_show(int64_t done, int64_t all) {
    static const char BAR[] = "########################################";
    static int shown = -1;
    const int length = (int)strlen(BAR);
    int percent = (int)(done * PERCENT / all);
    if (percent == shown || !isatty(STDERR_FILENO))
        return;
    shown = percent;
    if (done < all)
        fprintf(stderr, "\r[%-*.*s] %3d%%", length, percent * length / PERCENT, BAR, percent);
    else
        fprintf(stderr, "\r%*s\r", length + (int)strlen("[] 100%"), "");
}
