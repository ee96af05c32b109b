#include "game/backlog.h"

typedef struct {
    const Lobby *lobby;
    char *player;
    json_t *row; // as it was read
    KeptHero kept;
    int64_t now;
} Laggard;

static void laggard_free(Laggard *laggard) {
    g_free(laggard->player);
    json_decref(laggard->row);
    kept_hero_clear(&laggard->kept);
    g_free(laggard);
}

static void play_on(void *job) {
    Laggard *laggard = job;
    kept_hero_catch_up(&laggard->kept, laggard->now, 0);
}

// Failing to save loses nothing, since whoever next reads the hero catches it up.
static void save(void *job) {
    Laggard *laggard = job;
    Roster roster = lobby_roster(laggard->lobby, laggard->player);
    roster_replace(&roster, laggard->row, &laggard->kept, NULL);
    laggard_free(laggard);
}

bool backlog_work_off(const Lobby *lobby, const char *player) {
    Roster roster = lobby_roster(lobby, player);
    g_autoptr(json_t) rows = heroes_rows(roster.shelf, 0, -1, NULL);
    int64_t now = roster_now(&roster);
    bool any = false;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        g_auto(KeptHero) kept = {0};
        if (!roster_read(&roster, row, &kept, NULL) || now - kept.saved.clock <= LONG_BACKLOG)
            continue;
        Laggard *laggard = g_new(Laggard, 1);
        *laggard = (Laggard){
            .lobby = lobby, .player = g_strdup(player), .row = json_incref(row), .now = now};
        kept_hero_move(&laggard->kept, &kept);
        lobby_think(lobby, player, &(Pondering){.work = play_on, .done = save, .job = laggard});
        any = true;
    }
    return any;
}
