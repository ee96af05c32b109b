#include "game/club.h"

#include <math.h>

static const double RATING_PERIOD = 7.0 * G_TIME_SPAN_DAY;

Glicko club_rating_of(const Lobby *lobby, const json_t *row) {
    if (row_int(row, "matches") == 0)
        return GLICKO_NEWCOMER;
    Glicko stored = {.rating = row_real(row, "rating"),
                     .deviation = row_real(row, "deviation"),
                     .volatility = row_real(row, "volatility")};
    int64_t idle = MAX(lobby_now(lobby) - row_int64(row, "rated"), 0);
    return glicko_idle(stored, (double)idle / RATING_PERIOD);
}

static bool load(const Lobby *lobby, const char *player, Glicko *rating, GError **error) {
    g_autoptr(json_t) row = store_row(lobby->store, "SELECT * FROM club_ratings WHERE player = ?",
                                      json_pack("[s]", player), error);
    *rating = club_rating_of(lobby, row);
    return row != NULL;
}

static bool rate(const Result *result, Side side, const char *player,
                 const Glicko before[SIDE_COUNT], GError **error) {
    Side winner = result->match->now.winner;
    GlickoGame game = {before[other_side(side)], winner == NOBODY ? 0.5 : winner == side};
    Glicko after = glicko_after(before[side], &game, 1);
    long rating = lround(after.rating);
    json_put(result->spoils, side == SIDE_A ? "rating_a" : "rating_b", json_integer(rating));
    json_put(result->spoils, side == SIDE_A ? "gain_a" : "gain_b",
             json_integer(rating - lround(before[side].rating)));
    return store_run(result->lobby->store,
                     "INSERT INTO club_ratings VALUES (?1, ?2, ?3, ?4, 1, ?5) ON CONFLICT DO UPDATE"
                     " SET (rating, deviation, volatility, matches, rated) ="
                     " (?2, ?3, ?4, matches + 1, ?5)",
                     json_pack("[sfffI]", player, after.rating, after.deviation, after.volatility,
                               (json_int_t)lobby_now(result->lobby)),
                     error);
}

bool club_settle(const Result *result, GError **error) {
    Glicko before[SIDE_COUNT];
    // Each rating moves by the other's as it was, so side a's call does both.
    return result->side != SIDE_A || !g_str_equal(result->match->plan.stake, CLUB_STAKE) ||
           (load(result->lobby, result->player, &before[SIDE_A], error) &&
            load(result->lobby, result->friend, &before[SIDE_B], error) &&
            rate(result, SIDE_A, result->player, before, error) &&
            rate(result, SIDE_B, result->friend, before, error));
}

json_t *club_table(const Lobby *lobby, const char *player, int count, GError **error) {
    return store_query(
        lobby->store,
        "SELECT * FROM (SELECT *, row_number() OVER (ORDER BY rating DESC NULLS LAST, name_key)"
        "  AS place FROM players LEFT JOIN club_ratings USING (player) WHERE in_club)"
        " WHERE place <= ? OR player = ? ORDER BY place",
        json_pack("[is]", count, player), error);
}
