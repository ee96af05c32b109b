// The pages that read the store, with a little in it and with a great deal.
#include "bench.h"
#include "game/roster.h"
#include "game/tables.h"
#include "screen/session.h"

static void fill(const Bench *bench, Lobby *lobby, int from, int heroes) {
    enum { MATCHES_A_HERO = 10 };
    Roster roster = lobby_roster(lobby, LOCAL_PLAYER);
    g_autoptr(Match) match =
        play_out(bench, MODE_INTENT, bot_of_level(LEVEL_NORMAL), bot_of_level(LEVEL_EASY), 1);
    Hero hero = roster_roll(roster.rules, (const int[ORIGIN_KINDS]){0}, 1);
    TableState state = table_state_new(LOCAL_PLAYER);
    bool well = store_begin(lobby->store, NULL);
    for (int i = from; well && i < heroes; i++) {
        g_autofree char *name = g_strdup_printf("Hero %d", i);
        well = roster_create(&roster, name, &hero, &(SavedHero){0}, NULL);
        for (int j = 0; j < MATCHES_A_HERO; j++)
            tables_leave(tables_create(lobby, match_copy(match), &state, lobby, NULL), lobby);
    }
    if (!store_end(lobby->store, well, NULL))
        g_error("the store could not be filled");
}

static void time_pages(Bench *bench, Lobby *lobby, int heroes) {
    enum { REPEATS = 11 };
    static const char *const COMMANDS[] = {"/menu",   "/history",      "/ladder",
                                           "/heroes", "/watch Hero 1", "/duel"};
    g_autoptr(Session) session = session_new(lobby, LOCAL_PLAYER, LANGUAGE_EN, true, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
        for (int run = 0; run < REPEATS; run++) {
            double start = microseconds();
            session_input(session, COMMANDS[i]);
            screen_free(session_screen(session));
            g_array_append_vals(times, &(double){(microseconds() - start) / 1000}, 1);
        }
        g_autofree char *name = g_strdup_printf(
            "store-%d-%.*s", heroes, (int)strcspn(COMMANDS[i] + 1, " "), COMMANDS[i] + 1);
        record(bench, name, "ms", percentile(times, 0.5), NAN);
    }
}

// With ten matches for each hero.
void time_store(Bench *bench) {
    g_autoptr(Store) store = store_open(bench->home, NULL);
    g_auto(Lobby) lobby = lobby_open(bench->game, store, &REAL_WORLD);
    fill(bench, &lobby, 0, 10);
    time_pages(bench, &lobby, 10);
    fill(bench, &lobby, 10, 1000);
    time_pages(bench, &lobby, 1000);
}
