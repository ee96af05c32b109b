#include "screen/scenes/friend_screen.h"

#include "game/club.h"
#include "store/matches.h"

const char *friend_name(Voice *voice, const char *name) {
    return name && *name ? format(voice, "%s", name) : word(voice, FRIEND_KEY);
}

const char *friend_portrait(Voice *voice, const char *name) {
    return name && *name ? format(voice, "player.%s", name) : NULL;
}

static const char *name_at(Voice *voice, const Table *table, Side side) {
    return friend_name(voice, table->match->plan.seats[side].name);
}

const char *friend_terms(Voice *voice, const char *mode, bool timed, int best_of) {
    const char *terms =
        say(voice, timed ? "friend.live" : "friend.leisure", "mode", word(voice, "mode.%s", mode));
    return best_of > 1 ? join(voice, terms, ", ", word(voice, "friend.best_of.%d", best_of))
                       : terms;
}

void friend_screen_clocks(const Table *table, Side viewer, Screen *screen) {
    const TableState *state = &table->state;
    Side own = viewer == NOBODY ? SIDE_A : viewer;
    for (int party = 0; state->terms.timed && table_is_under_way(table) && party < PARTIES;
         party++) {
        Side side = party == OWN ? own : other_side(own);
        // A clock that stopped would tell that its player has chosen. So another's stands as the
        // turn began, until it is the only one that can be running.
        bool exact = viewer != NOBODY && (side == viewer || state->chosen[viewer]);
        screen->clocks[party] = (ClockFace){.name = name_at(screen->voice, table, side),
                                            .ms = exact ? MAX(table_time_left_ms(table, side), 0)
                                                        : state->clock_ms[side],
                                            .running = exact && table_clock_runs(table, side)};
    }
}

static const char *say_score(Voice *voice, const char *key, const Table *table, Side side, int own,
                             int theirs) {
    return say(voice, key, "own", name_at(voice, table, side), "wins", number(voice, own), "losses",
               number(voice, theirs), "name", name_at(voice, table, other_side(side)));
}

static const char *series_score(Voice *voice, const Table *table, Side side) {
    int best_of = table->state.terms.best_of;
    if (best_of == 1)
        return NULL;
    return join(voice, word(voice, "friend.best_of.%d", best_of), ": ",
                say_score(voice, "friend.score", table, side, table_score(table, side),
                          table_score(table, other_side(side))));
}

void friend_screen_table(const Table *table, Side viewer, Screen *screen) {
    Voice *voice = screen->voice;
    const TableState *state = &table->state;
    bool under_way = table_is_under_way(table);
    bool clocks_wait = under_way && state->terms.timed && !table->clocks_started;
    friend_screen_clocks(table, viewer, screen);
    Side own = viewer == NOBODY ? SIDE_A : viewer;
    if (under_way && state->terms.best_of > 1)
        screen->status = format(voice, "%s · %d-%d", screen->status, table_score(table, own),
                                table_score(table, other_side(own)));
    if (viewer == NOBODY)
        return;
    screen_shortcut(screen, 's', "say");
    if (!clocks_wait && state->remarks[SIDE_A].count + state->remarks[SIDE_B].count == 0)
        return;
    Block *block = screen_text(screen, ROLE_MAIN, NULL);
    block->id = "remarks";
    if (clocks_wait)
        block_line(block, TONE_NOTE, word(voice, "friend.clocks_wait"));
    for_each_side(side)
        if (state->remarks[side].count > 0)
            block_line(
                block, side == viewer ? TONE_OWN : TONE_ENEMY,
                say(voice, "friend.says", "name", name_at(voice, table, side), "remark",
                    word(voice, "remark.%s", REMARK_NAMES.all[state->remarks[side].latest])));
}

static void show_closed(const Table *table, const char *player, Block *block, Screen *screen) {
    Voice *voice = screen->voice;
    bool declined = table_was_withdrawn(table) && table->match->now.winner == SIDE_A;
    if (table_was_withdrawn(table))
        block_line(block, TONE_PLAIN,
                   say(voice, declined ? "friend.declined" : "friend.withdrawn", "name",
                       name_at(voice, table, declined ? SIDE_B : SIDE_A)));
    else
        block_line(block, TONE_PLAIN, word(voice, "friend.seat_taken"));
    if (!table_has_empty_seat(table) && table_side_of(table, player) == NOBODY)
        screen_choice(screen, format(voice, "/look %s", table->id), word(voice, "club.watch"),
                      NULL);
    screen_choice(screen, "/menu", word(voice, "result.menu"), NULL);
}

void friend_screen_invitation(Session *session, const Table *table, Screen *screen) {
    Voice *voice = screen->voice;
    const Terms *terms = &table->state.terms;
    const char *mode = MODE_NAMES.all[table->match->plan.mode];
    bool is_rematch = *table->state.invitee;
    Side side = table_side_of(table, session->player);
    Block *block = screen_text(screen, ROLE_MAIN, NULL);
    screen->scene = "invitation";
    screen->title = friend_terms(voice, mode, terms->timed, terms->best_of);
    if (table_is_open_to(table, session->player)) {
        block->title = say(voice, is_rematch ? "friend.offers_rematch" : "friend.invited", "name",
                           name_at(voice, table, SIDE_A));
        block->portrait = friend_portrait(voice, table->match->plan.seats[SIDE_A].name);
        block_line(block, TONE_PLAIN, word(voice, "mode.%s.about", mode));
        block_line(block, TONE_NOTE, word(voice, "friend.secret_pick"));
        screen_choice(screen, "/pick /accept", word(voice, "friend.accept"), NULL)->style =
            CHOICE_PRIMARY;
        if (is_rematch)
            screen_choice(screen, "/decline", word(voice, "friend.decline"), NULL);
    } else if (side == SIDE_A && table_awaits_friend(table)) {
        block_line(block, TONE_PLAIN,
                   is_rematch ? say(voice, "friend.offered", "name", name_at(voice, table, SIDE_B))
                              : word(voice, terms->public ? "friend.posted" : "friend.send_link"));
        block_line(block, TONE_NOTE, word(voice, "friend.may_leave"));
        block->portrait = format(voice, "champion.%s", table->match->plan.seats[SIDE_A].champion);
        screen->link = is_rematch ? NULL : format(voice, "/m/%s", table->id);
        screen_choice(screen, "/menu", word(voice, "result.menu"), NULL);
        screen_choice(screen, "/resign yes", word(voice, "friend.cancel"), NULL)->style =
            CHOICE_GRAVE;
    } else {
        show_closed(table, session->player, block, screen);
        return;
    }
    if (is_rematch)
        block_line(block, TONE_PLAIN, series_score(voice, table, side == NOBODY ? SIDE_B : side));
    screen_choice(screen, "/rules", word(voice, "menu.rules"), NULL);
}

static void offer_rematch(Session *session, const Table *table, Screen *screen, GError **error) {
    Voice *voice = screen->voice;
    g_autoptr(json_t) next = matches_stage(session->lobby->store, table->state.rematch, error);
    const char *stage = row_text(next, "stage");
    const char *key = table_series_is_over(table) ? "result.rematch" : "result.next";
    if (!stage) {
        screen_choice(screen, "/rematch", word(voice, "%s", key), NULL);
        screen_choice(screen, "/pick /rematch anew", word(voice, "%s.anew", key), NULL);
    } else if (g_str_equal(stage, "begun") ||
               g_str_equal(row_text(next, "player_a"), session->player)) {
        screen_choice(screen, "/rematch", word(voice, "result.rematch.%s", stage), NULL);
    } else {
        screen_choice(screen, "/rematch", word(voice, "%s.accept", key), NULL)->style =
            CHOICE_PRIMARY;
        screen_choice(screen, "/pick /rematch anew", word(voice, "%s.anew", key), NULL);
    }
}

void friend_screen_result(Session *session, const Table *table, Block *result, Screen *screen) {
    Voice *voice = screen->voice;
    Side side = table_side_of(table, session->player);
    Side other = other_side(side);
    const char *friend = table->state.players[other];
    GError *error = NULL;
    g_autoptr(json_t) score = matches_score(session->lobby->store, session->player, friend, &error);
    const char *series = series_score(voice, table, side);
    block_line(result, TONE_HEADING, series);
    if (series && table_series_is_over(table))
        block_line(
            result, TONE_HEADING,
            say(voice, "friend.takes_series", "name",
                name_at(voice, table,
                        table_score(table, side) > table_score(table, other) ? side : other)));
    if (json_object_size(score) > 0)
        block_line(result, TONE_NOTE,
                   say_score(voice, "friend.all_time", table, side, row_int(score, "wins"),
                             row_int(score, "losses")));
    int rating = row_int(table->spoils, side == SIDE_A ? "rating_a" : "rating_b");
    int gain = row_int(table->spoils, side == SIDE_A ? "gain_a" : "gain_b");
    if (g_str_equal(table->match->plan.stake, CLUB_STAKE))
        block_line(result, TONE_NOTE,
                   say(voice, "club.new_rating", "rating", number(voice, rating), "gain",
                       format(voice, "%+d", gain)));
    screen->link = format(voice, "/m/%s", table->id);
    if (score && !g_str_equal(friend, GONE_PLAYER))
        offer_rematch(session, table, screen, &error);
    report(session, &error);
}
