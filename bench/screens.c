// What a duel's screen costs a server: building it, and writing it as JSON.
#include "bench.h"

#include "front/server/screen_json.h"
#include "game/match.h"
#include "screen/views/board.h"
#include "screen/views/picker.h"

static void time_screens(Bench *bench) {
    enum { ROUNDS = 5000 };
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        g_autoptr(Match) match = match_new(bench->game, &(MatchPlan){.mode = mode});
        View view = view_of(&match->now, SIDE_A);
        double building = 0;
        double writing = 0;
        for (int round = 0; round < ROUNDS; round++) {
            double start = microseconds();
            g_autoptr(Screen) screen = screen_new(game_voice(bench->game, LANGUAGE_EN));
            screen->scene = screen->address = screen->stamp = "";
            Memoir memoir = memoir_of(match, SIDE_A);
            board_show(screen, &memoir, 0);
            picker_show(&(Picker){0}, screen, match->brain, &view);
            double built = microseconds();
            g_free(screen_to_text(screen, &(LogCursor){0}, NULL));
            building += built - start;
            writing += microseconds() - built;
        }
        const char *const names[][2] = {{"screen-intent", "screen-intent-json"},
                                        {"screen-tactics", "screen-tactics-json"}};
        record(bench, names[mode][0], "µs", building / ROUNDS, NAN);
        record(bench, names[mode][1], "µs", writing / ROUNDS, NAN);
    }
}

TRIAL("screens", time_screens)
