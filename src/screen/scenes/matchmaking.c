// Starting and opening matches.
#include "game/record.h"
#include "screen/scenes/scenes.h"

void matchmaking_start(Session *session, Match *match, const TableState *live) {
    GError *error = NULL;
    Table *table = table_create(session->lobby, match, live, session, &error);
    if (report(session, &error))
        duel_scene_go(session, table, NULL);
}

// The bot's race and class come from the seed, as its personality does.
static bool bring_heroes(const Session *session, const char *name, Rng *rng, MatchPlan *plan,
                         GError **error) {
    Roster roster = lobby_roster(session->lobby, session->player);
    Duellist saved;
    if (!roster_duellist(&roster, name, &saved, error))
        return false;
    g_strlcpy(plan->seats[SIDE_A].hero, saved.name, NAME_SIZE);
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++) {
        const Origins *origins = &roster.rules->origins[kind];
        g_strlcpy(plan->seats[SIDE_A].origin[kind], saved.origin[kind],
                  ID_SIZE);
        g_strlcpy(plan->seats[SIDE_B].origin[kind], origins->all[rng_below(rng, origins->count)].id,
                  ID_SIZE);
    }
    return true;
}

static Table *seat_for_duel(Session *session, const DuelOrder *order, GError **error) {
    Rng rng = rng_stream(order->seed, 0);
    int secret = rng_below(&rng, PERSONALITIES);
    int named = names_find(&BOT_NAMES, order->opponent);
    MatchPlan plan = {
        order->mode, order->seed,
        .seats[SIDE_B] = {.is_bot = true, .bot = (BotKind)(named < 0 ? secret : named)},
        .secret = named < 0};
    if (order->guest)
        plan = (MatchPlan){order->mode, order->seed, .seats[SIDE_B].is_program = true};
    if (order->hero && !bring_heroes(session, order->hero, &rng, &plan, error))
        return NULL;
    Match *match = match_new(session->lobby->game, &plan);
    if (order->record && !record_write_file(match, order->record, error)) {
        match_free(match);
        return NULL;
    }
    TableState live = table_state_new(session->player);
    if (!order->guest)
        return table_create(session->lobby, match, &live, session, error);
    // Resuming would mean running a command out of the database, so such a match is not stored.
    Table *table = table_create_unstored(session->lobby, match, session->player, session);
    table->guest = order->guest;
    return table;
}

bool session_start_duel(Session *session, const DuelOrder *order, GError **error) {
    Table *table = seat_for_duel(session, order, error);
    if (table)
        duel_scene_go(session, table, order->record);
    return table != NULL;
}

void duel_command(Session *session, const char *argument) {
    int mode = take_name(&argument, &MODE_NAMES);
    int bot = take_name(&argument, &BOT_NAMES);
    if (bot < 0)
        take_name(&argument, &(Names)NAMES("secret"));
    DuelOrder order = {mode < 0 ? settings_mode(session) : (Mode)mode,
                       bot < 0 ? NULL : BOT_NAMES.all[bot], .hero = *argument ? argument : NULL,
                       .seed = fresh_seed()};
    GError *error = NULL;
    session_start_duel(session, &order, &error);
    report(session, &error);
}

void invite_command(Session *session, const char *argument) {
    int mode = take_name(&argument, &MODE_NAMES);
    if (mode < 0 || !session->lobby->online) {
        page_push(session, friend_page, "");
        return;
    }
    TableState live = table_state_new(session->player);
    live.timed = g_str_equal(argument, "live");
    matchmaking_start(
        session, match_new(session->lobby->game, &(MatchPlan){(Mode)mode, fresh_seed()}), &live);
}

void open_command(Session *session, const char *argument) {
    const Table *current = duel_scene_table(session);
    if (current && g_str_equal(current->id, argument))
        return;
    GError *error = NULL;
    Table *table = table_open(session->lobby, argument, session, &error);
    if (!report(session, &error))
        return;
    bool seated = table_side_of(table, session->player) != NOBODY;
    if (seated || table_awaits_friend(table)) {
        duel_scene_go(session, table, NULL);
        return;
    }
    // A stranger with the link may watch a friend match, but only once it holds no more secrets.
    if (table_is_friendly(table) && duel_is_over(&table->match->now)) {
        session_review(session, match_copy(table->match), SIDE_A, false);
    } else {
        g_set_error_literal(&error, FEINT_ERROR, ERROR_NO_MATCH, argument);
        report(session, &error);
    }
    table_leave(table, session);
}

static bool rematch_stands(Session *session, const char *id) {
    Table *next = *id ? table_open(session->lobby, id, session, NULL) : NULL;
    bool stands = next && !table_was_cancelled(next);
    if (next)
        table_leave(next, session);
    return stands;
}

// The first to ask makes the new match, which waits for the other to ask too.
static void rematch_friend(Session *session, Table *table) {
    if (rematch_stands(session, table->live.rematch)) {
        open_command(session, table->live.rematch);
        duel_scene_accept(session);
        return;
    }
    TableState live = table_state_new(session->player);
    live.timed = table->live.timed;
    GError *error = NULL;
    Table *next = table_create(
        session->lobby,
        match_new(session->lobby->game, &(MatchPlan){table->match->plan.mode, fresh_seed()}), &live,
        session, &error);
    if (!report(session, &error))
        return;
    live = table->live;
    g_strlcpy(live.rematch, next->id, MATCH_ID_SIZE);
    table_amend(table, &live, &error);
    duel_scene_go(session, next, NULL);
    report(session, &error);
}

void matchmaking_rematch(Session *session, Table *table) {
    const MatchPlan *plan = &table->match->plan;
    if (table_is_friendly(table)) {
        rematch_friend(session, table);
    } else if (*plan->rival) {
        rival_command(session, plan->rival);
    } else {
        const char *hero = plan->seats[SIDE_A].hero;
        DuelOrder order = {plan->mode, plan->secret ? NULL : BOT_NAMES.all[plan->seats[SIDE_B].bot],
                           table->guest, *hero ? hero : NULL, .seed = fresh_seed()};
        GError *error = NULL;
        session_start_duel(session, &order, &error);
        report(session, &error);
    }
}
