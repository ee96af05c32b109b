#include "game/puzzles.h"

const Names PUZZLE_KIND_NAMES =
    ENUM_NAMES(PUZZLE_KINDS, [PUZZLE_SURE] = "sure", [PUZZLE_READ] = "read");

// A success is worth one part and a failure two, so a player settles at two right in three.
enum { PARTS_OF_A_STEP = 2, PARTS_OF_A_FAILURE = 2, FIRST_SKILL = 2 * PARTS_OF_A_STEP };

PuzzleOrder puzzle_order_of(uint64_t seed) {
    static const int BY_WEEKDAY[] = {7, 3, 3, 4, 5, 5, 6}; // from Sunday
    return (PuzzleOrder){.kind = (PuzzleKind)(seed % PUZZLE_KINDS),
                         .mode = (Mode)(seed / PUZZLE_KINDS % MODE_COUNT),
                         .seed = seed,
                         .difficulty = BY_WEEKDAY[seed % G_N_ELEMENTS(BY_WEEKDAY)]};
}

int puzzle_today(const World *world) {
    GDate date = {0};
    g_date_set_time_t(&date, (time_t)(world->now() / G_USEC_PER_SEC));
    return (int)g_date_get_julian(&date);
}

int puzzle_day_read(const char *date) {
    g_autofree char *noon = g_strconcat(date, "T12:00:00Z", NULL);
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(noon, NULL);
    if (!time)
        return 0;
    GDate day = {0};
    g_date_set_dmy(&day, (GDateDay)g_date_time_get_day_of_month(time),
                   (GDateMonth)g_date_time_get_month(time), (GDateYear)g_date_time_get_year(time));
    return (int)g_date_get_julian(&day);
}

int daily_tries_made(const Daily *daily) {
    int made = 0;
    for (const char *mark = daily->tries; *mark; mark++)
        made += *mark == ' ';
    return made;
}

bool daily_load(const Lobby *lobby, const char *player, int day, Daily *daily, GError **error) {
    static const char SQL[] =
        "WITH RECURSIVE own AS NOT MATERIALIZED (SELECT * FROM daily_puzzles WHERE player = ?1),"
        " earlier(day) AS (SELECT ?2 UNION ALL"
        "  SELECT own.day FROM earlier JOIN own ON own.day = earlier.day - 1 AND solved)"
        " SELECT (SELECT count(*) - 1 FROM earlier) AS streak, tries, solved"
        " FROM (SELECT 1) LEFT JOIN own ON day = ?2";
    g_autoptr(json_t) row = store_row(lobby->store, SQL, json_pack("[si]", player, day), error);
    *daily = (Daily){.is_solved = row_int(row, "solved") != 0};
    if (row_text(row, "tries"))
        g_strlcpy(daily->tries, row_text(row, "tries"), TRIES_SIZE);
    daily->streak = daily->is_solved       ? row_int(row, "streak") + 1
                    : daily_is_over(daily) ? 0
                                           : row_int(row, "streak");
    return row != NULL;
}

bool daily_note_try(const Lobby *lobby, const char *player, int day, int right_moves, bool solved,
                    GError **error) {
    if (!store_begin(lobby->store, error))
        return false;
    Daily daily;
    bool noted = daily_load(lobby, player, day, &daily, error);
    if (noted && !daily_is_over(&daily)) {
        g_autofree char *right = g_strnfill((size_t)right_moves, 'o');
        g_autofree char *tries = g_strconcat(daily.tries, right, solved ? " " : "x ", NULL);
        noted = store_run(lobby->store, "REPLACE INTO daily_puzzles VALUES (?, ?, ?, ?)",
                          json_pack("[sisi]", player, day, tries, solved), error);
    }
    return store_end(lobby->store, noted, error);
}

bool endless_load(const Lobby *lobby, const char *player, Endless *endless, GError **error) {
    g_autoptr(json_t) row =
        store_row(lobby->store, "SELECT * FROM endless_puzzles WHERE player = ?",
                  json_pack("[s]", player), error);
    *endless = (Endless){.played = row_int(row, "played"),
                         .skill = json_object_size(row) > 0 ? row_int(row, "skill") : FIRST_SKILL,
                         .run = row_int(row, "run"),
                         .best_run = row_int(row, "best_run")};
    return row != NULL;
}

PuzzleOrder endless_order(const Endless *endless, const char *player) {
    Rng rng = rng_stream(g_str_hash(player), (uint64_t)endless->played);
    PuzzleOrder order = puzzle_order_of(rng_next(&rng));
    order.difficulty = endless->skill / PARTS_OF_A_STEP;
    return order;
}

bool endless_note(const Lobby *lobby, const char *player, int played, bool solved, GError **error) {
    if (!store_begin(lobby->store, error))
        return false;
    Endless endless;
    bool noted = endless_load(lobby, player, &endless, error);
    if (noted && endless.played == played) {
        int skill = CLAMP(endless.skill + (solved ? 1 : -PARTS_OF_A_FAILURE),
                          EASIEST * PARTS_OF_A_STEP, HARDEST * PARTS_OF_A_STEP);
        int run = solved ? endless.run + 1 : 0;
        noted = store_run(
            lobby->store, "REPLACE INTO endless_puzzles VALUES (?, ?, ?, ?, ?)",
            json_pack("[siiii]", player, played + 1, skill, run, MAX(run, endless.best_run)),
            error);
    }
    return store_end(lobby->store, noted, error);
}
