#include "screen/scenes/friends.h"

#include "game/club.h"
#include "game/referee.h"
#include "screen/scenes/duel.h"
#include "screen/scenes/matchmaking.h"
#include "screen/scenes/naming.h"
#include "screen/switches.h"
#include "store/matches.h"

enum { TERM_MODE, TERM_PACE, TERM_BEST_OF, TERM_AUDIENCE, TERMS };

static const Names PACES = NAMES("live", "leisure");
static const Names BEST_OF = NAMES("1", "3", "5");
static const Names AUDIENCES = NAMES("link", "club");

static const Switch TERM_SWITCHES[TERMS] = {
    [TERM_MODE] = {"mode", &MODE_NAMES, .words = "mode"},
    [TERM_PACE] = {"pace", &PACES, .words = "friend.pace"},
    [TERM_BEST_OF] = {"best_of", &BEST_OF, .words = "friend.best_of"},
    [TERM_AUDIENCE] = {"audience", &AUDIENCES, .words = "friend.audience"},
};

static Switches take_terms(const Session *session, const char *argument) {
    Switches terms = {.all = TERM_SWITCHES, .count = TERMS};
    terms.value[TERM_MODE] = (int)take_usual_mode(session, &argument);
    switches_take(&terms, &argument);
    return terms;
}

void friends_draw(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    Switches terms = take_terms(session, argument);
    Block *block = screen_text(screen, ROLE_MAIN, NULL);
    screen->title = word(voice, "menu.friend");
    block_line(block, TONE_PLAIN,
               word(voice, session->lobby->online ? "friend.about" : "friend.offline"));
    if (!session->lobby->online)
        return;
    screen_choice(screen, format(voice, "/pick /invite %s", switches_text(voice, &terms)),
                  word(voice, "friend.challenge"),
                  say(voice, format(voice, "friend.%s.about", PACES.all[terms.value[TERM_PACE]]),
                      "start", number(voice, CLOCK_START_MS / 1000), "gain",
                      number(voice, CLOCK_GAIN_MS / 1000)))
        ->style = CHOICE_PRIMARY;
    switches_show(&terms, screen, "");
}

// The challenger sits at side a. Their champion is shown to nobody until the friend has picked too.
static Table *challenge(Session *session, MatchPlan *plan, const TableState *state,
                        GError **error) {
    plan->seed = lobby_seed(session->lobby);
    return tables_create(session->lobby, match_new(session->lobby->game, plan), state, session,
                         error);
}

void invite_command(Session *session, const char *argument) {
    Switches terms = take_terms(session, argument);
    MatchPlan plan = {.mode = (Mode)terms.value[TERM_MODE]};
    if (!session->lobby->online) {
        scene_run(session, "/friend");
        return;
    }
    if (!naming_require(session, format(session->voice, "/invite %s", argument),
                        plan.seats[SIDE_A].name))
        return;
    TableState state = table_state_new(session->player);
    state.terms = (Terms){.timed = terms.value[TERM_PACE] == 0,
                          .public = terms.value[TERM_AUDIENCE] == 1,
                          .best_of = 2 * terms.value[TERM_BEST_OF] + 1};
    matchmaking_bring_champion(session, &plan.seats[SIDE_A]);
    GError *error = NULL;
    Table *table = challenge(session, &plan, &state, &error);
    if (report(session, &error))
        duel_scene_enter(session, table, NULL);
}

static bool is_in_club(const Session *session, const char *player, GError **error) {
    g_autoptr(json_t) row = players_find(session->lobby->store, player, error);
    return row_int(row, "in_club");
}

static void take_seat(Session *session, Table *table, const Seat *seat) {
    MatchPlan plan = table->match->plan;
    GError *error = NULL;
    plan.seats[SIDE_B] = *seat;
    if (is_in_club(session, session->player, &error) &&
        is_in_club(session, table->state.players[SIDE_A], &error))
        g_strlcpy(plan.stake, CLUB_STAKE, STAKE_SIZE);
    if (!error && referee_join(table, session->player, &plan, &error))
        referee_tend(table, &error);
    if (g_error_matches(error, FEINT_ERROR, ERROR_MOVED_ON)) {
        g_clear_error(&error);
        tables_reload(table, &error);
    }
    report(session, &error);
}

void accept_command(Session *session, const char *argument) {
    Table *table = duel_scene_table(session);
    Seat seat = {0};
    (void)argument;
    matchmaking_bring_champion(session, &seat);
    if (table && table_is_open_to(table, session->player) &&
        naming_require(session, "/accept", seat.name))
        take_seat(session, table, &seat);
}

void open_command(Session *session, const char *argument) {
    // A chat app may take the next word or a full stop into a link.
    g_autofree char *id =
        g_ascii_strdown(argument, (gssize)MIN(strlen(argument), MATCH_ID_SIZE - 1));
    const Table *current = duel_scene_table(session);
    if (current && g_str_equal(current->id, id))
        return;
    GError *error = NULL;
    Table *table = tables_open(session->lobby, id, session, &error);
    if (!report(session, &error))
        return;
    if (table_side_of(table, session->player) != NOBODY || table_has_empty_seat(table)) {
        duel_scene_enter(session, table, NULL);
        return;
    }
    scene_run(session, "/look %s", id);
    tables_leave(table, session);
}

// It is a challenge that only the other can accept, and it carries an unfinished series' score.
static Table *offer_rematch(Session *session, Table *table, const Seat *seat, GError **error) {
    Side side = table_side_of(table, session->player);
    MatchPlan plan = {.mode = table->match->plan.mode, .seats[SIDE_A] = *seat};
    TableState state = table_state_new(session->player);
    bool goes_on = !table_series_is_over(table);
    state.terms = table->state.terms;
    state.terms.score[SIDE_A] = goes_on ? table_score(table, side) : 0;
    state.terms.score[SIDE_B] = goes_on ? table_score(table, other_side(side)) : 0;
    g_strlcpy(state.invitee, table->state.players[other_side(side)], PLAYER_SIZE);
    g_strlcpy(plan.seats[SIDE_B].name, table->match->plan.seats[other_side(side)].name, NAME_SIZE);
    Table *next = challenge(session, &plan, &state, error);
    if (next) {
        state = table->state;
        g_strlcpy(state.rematch, next->id, MATCH_ID_SIZE);
        referee_amend(table, &state, error);
    }
    return next;
}

// The first to ask makes the offer, and the second accepts it.
static void rematch_friend(Session *session, Table *table, bool anew) {
    Side side = table_side_of(table, session->player);
    Seat seat = table->match->plan.seats[side];
    GError *error = NULL;
    if (anew)
        matchmaking_bring_champion(session, &seat);
    g_autoptr(json_t) offer = matches_stage(session->lobby->store, table->state.rematch, &error);
    Table *next = NULL;
    if (json_object_size(offer) > 0)
        next = tables_open(session->lobby, table->state.rematch, session, &error);
    else if (offer && !g_str_equal(table->state.players[other_side(side)], GONE_PLAYER))
        next = offer_rematch(session, table, &seat, &error);
    report(session, &error);
    if (!next)
        return;
    duel_scene_enter(session, next, NULL);
    if (table_is_open_to(next, session->player))
        take_seat(session, next, &seat);
}

void rematch_command(Session *session, const char *argument) {
    Table *table = duel_scene_table(session);
    bool anew = g_str_equal(argument, "anew");
    if (!table || !duel_is_over(&table->match->now) || table_has_empty_seat(table) ||
        table_side_of(table, session->player) == NOBODY || !duel_has_rematch(&table->match->plan))
        notify(session, TONE_BAD, word(session->voice, "notice.unknown_command"));
    else if (table_is_friendly(table))
        rematch_friend(session, table, anew);
    else
        matchmaking_again(session, anew);
}
