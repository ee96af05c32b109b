#include "game/record_file.h"

#include "game/record.h"

#include <sys/stat.h>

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

bool record_file_keep(const Game *game, const Match *match, const char *path, bool is_new,
                      GError **error) {
    struct stat status;
    bool is_taken = stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
    if (is_taken && (is_new || !holds_start_of(game, path, match)))
        return failure(error, ERROR_INVALID, "%s: already exists, and has been left as it is",
                       path);
    g_autoptr(json_t) json = record_of(match);
    return json_to_file(json, path, error);
}
