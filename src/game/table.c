#include "game/table.h"

const Names REMARK_NAMES = NAMES("hello", "nice", "oops", "thinking", "good_game", "thanks");

TableState table_state_new(const char *player) {
    TableState state = {
        .terms.best_of = 1, .clock_ms = {CLOCK_START_MS, CLOCK_START_MS}, .guess = NO_GUESS};
    g_strlcpy(state.players[SIDE_A], player, PLAYER_SIZE);
    return state;
}

Side table_side_of(const Table *table, const char *player) {
    Side side = 0;
    while (side < SIDE_COUNT && strcmp(table->state.players[side], player) != 0)
        side++;
    return side;
}

bool table_is_open_to(const Table *table, const char *player) {
    return table_awaits_friend(table) && table_side_of(table, player) == NOBODY &&
           (!*table->state.invitee || g_str_equal(table->state.invitee, player));
}

bool table_can_wait_out(const Table *table, Side side) {
    return !table_is_friendly(table) && table_is_under_way(table) &&
           table->match->now.champion[side].away > 0;
}

const Style *table_named_style(const Table *table) {
    const Match *match = table->match;
    const Seat *seat = &match->plan.seats[other_side(match_person(&match->plan))];
    const Style *named =
        table->state.guess == NO_GUESS ? NULL : &match->brain->styles[table->state.guess];
    return named && g_str_equal(named->id, seat->bot.style) ? named : NULL;
}

bool table_clock_runs(const Table *table, Side side) {
    return table->clocks_started && !table->state.chosen[side] && table_is_under_way(table);
}

int table_time_left_ms(const Table *table, Side side) {
    gint64 running = table_clock_runs(table, side)
                         ? table->lobby->world->uptime() - table->clock_since[side]
                         : 0;
    return table->state.clock_ms[side] - table->state.spent_ms[side] -
           (int)(running / G_TIME_SPAN_MILLISECOND);
}

int table_score(const Table *table, Side side) {
    const Duel *duel = &table->match->now;
    return table->state.terms.score[side] + (duel_is_over(duel) && duel->winner == side);
}

bool table_series_is_over(const Table *table) {
    int best_of = table->state.terms.best_of;
    return best_of == 1 ||
           MAX(table_score(table, SIDE_A), table_score(table, SIDE_B)) > best_of / 2;
}
