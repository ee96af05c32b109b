#include "game/record_file.h"

#include "game/record.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static bool holds_start_of(const Game *game, const char *path, const Match *match) {
    g_autoptr(Match) kept = record_read_file(game, path, NULL);
    bool same = kept && kept->plan.seed == match->plan.seed &&
                kept->plan.mode == match->plan.mode && match_length(kept) <= match_length(match);
    for (int i = 0; same && i < match_length(kept); i++)
        for_each_side(side)
            same &= match_turn(kept, i)->turn.of[side].chosen.move ==
                    match_turn(match, i)->turn.of[side].chosen.move;
    return same;
}

// In place, since a temporary file would outlive a kill. A replay grows only at its end, the room
// is taken first, and the store has the match whatever happens here.
static bool overwrite(const char *path, const char *text, GError **error) {
    off_t length = (off_t)strlen(text);
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    bool written = file >= 0 && (errno = posix_fallocate(file, 0, length)) == 0 &&
                   write(file, text, (size_t)length) == length && ftruncate(file, length) == 0;
    if (!written)
        g_set_error(error, FEINT_ERROR, ERROR_SYSTEM, "%s: %s", path, g_strerror(errno));
    if (file >= 0)
        close(file);
    return written;
}

bool record_file_keep(const Game *game, const Match *match, const char *path, bool is_new,
                      GError **error) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return failure(error, ERROR_INVALID, "%s: is not a regular file", path);
    if (exists && status.st_size > 0 && (is_new || !holds_start_of(game, path, match)))
        return failure(error, ERROR_INVALID, "%s: already exists, and has been left as it is",
                       path);
    g_autoptr(json_t) json = record_of(match);
    g_autofree char *text = json_to_text(json);
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    return overwrite(path, line, error);
}
