#include "game/referee.h"

#include "game/table_store.h"

void referee_announce(const Table *table) {
    Venue *venue = table->lobby->venue;
    for (unsigned i = 0; venue && i < table->watchers->len; i++)
        venue->tell_watcher(venue, g_ptr_array_index(table->watchers, i));
    for_each_side(side)
        lobby_tell(table->lobby, table->state.players[side]);
    lobby_tell(table->lobby, table->state.invitee);
}

// What a failed save puts back.
typedef struct {
    TableState state;
    Duel now;
    int length;
} Snapshot;

static Snapshot snapshot_of(const Table *table) {
    const Match *match = table->match;
    return (Snapshot){table->state, match->now, match_length(match)};
}

static bool commit(Table *table, const Snapshot *before, Change change, GError **error) {
    Match *match = table->match;
    if (table_store_save(table, change, error))
        return true;
    table->state = before->state;
    match->now = before->now;
    g_array_set_size(match->turns, (unsigned)before->length);
    return false;
}

static bool commit_aloud(Table *table, const Snapshot *before, Change change, GError **error) {
    if (!commit(table, before, change, error))
        return false;
    referee_announce(table);
    return true;
}

// The very arrival of a pending choice is its player's business alone.
static bool commit_quietly(Table *table, const Snapshot *before, Side side, GError **error) {
    lobby_tell(table->lobby, table->state.players[side]);
    return commit(table, before, CHANGED_STATE, error);
}

bool referee_amend(Table *table, const TableState *state, GError **error) {
    Snapshot before = snapshot_of(table);
    table->state = *state;
    return commit_aloud(table, &before, CHANGED_STATE, error);
}

bool referee_forfeit(Table *table, Side winner, Forfeit why, GError **error) {
    Snapshot before = snapshot_of(table);
    for_each_side(side) {
        table->state.chosen[side] = false;
        table->state.remarks[side].count = 0;
    }
    match_forfeit(table->match, winner, why);
    return commit_aloud(table, &before, CHANGED_STANDING, error);
}

bool referee_join(Table *table, const char *player, const MatchPlan *plan, GError **error) {
    if (!table_store_has_room(table->lobby, player, error))
        return false;
    Snapshot before = snapshot_of(table);
    Match *offered = table->match;
    table->match = match_new(table->lobby->game, plan);
    g_strlcpy(table->state.players[SIDE_B], player, PLAYER_SIZE);
    *table->state.invitee = '\0';
    bool joined = commit_aloud(table, &before, CHANGED_PLAN, error);
    match_free(joined ? offered : table->match);
    if (!joined)
        table->match = offered;
    return joined;
}

bool referee_hand_over(Table *table, Side side, const char *player, GError **error) {
    if (!table_store_has_room(table->lobby, player, error))
        return false;
    Snapshot before = snapshot_of(table);
    g_strlcpy(table->state.players[side], player, PLAYER_SIZE);
    return commit_aloud(table, &before, CHANGED_STANDING, error);
}

static void restart_clocks(Table *table) {
    table->clock_since[SIDE_A] = table->clock_since[SIDE_B] = table->lobby->world->uptime();
}

static bool play_turn(Table *table, const Snapshot *before, GError **error) {
    TableState *state = &table->state;
    Played played = match_resolve(table->match, state->choice);
    match_append(table->match, &played);
    for_each_side(side) {
        state->clock_ms[side] =
            MIN(state->clock_ms[side] - state->spent_ms[side] + CLOCK_GAIN_MS, CLOCK_START_MS);
        state->spent_ms[side] = 0;
        state->chosen[side] = false;
        state->remarks[side].count = 0;
    }
    if (!commit_aloud(table, before, CHANGED_TURN, error))
        return false;
    restart_clocks(table);
    return true;
}

// The seat that is no person's.
static bool ask_opponent(Table *table, Side side, Action *action) {
    Match *match = table->match;
    int turns = match_length(match);
    if (match->plan.seats[side].controller == CONTROLLER_BOT) {
        *action = match_bot_choice(match, side);
        return true;
    }
    View view = view_of(&match->now, side);
    Turn seen = turns > 0 ? match_episode(match, turns - 1, side).turn : (Turn){0};
    return table->program->choose(table->program->context, &view, turns > 0 ? &seen : NULL, action);
}

typedef struct {
    Table *table;
    Side side;
    Action action;
    bool answered;
} Question;

static void think(void *job) {
    Question *question = job;
    question->answered = ask_opponent(question->table, question->side, &question->action);
}

static void take_answer(void *job) {
    g_autofree Question *question = job;
    Table *table = question->table;
    Side person = other_side(question->side);
    table->thinking = false;
    if (!question->answered)
        referee_forfeit(table, person, FORFEIT_UNEXPLAINED, &table->fault);
    else if (referee_choose(table, question->side, &question->action, &table->fault) &&
             table->waiting_out)
        referee_wait_out(table, person, &table->fault);
}

// Asks the bot or the program, if it is all that the turn is waiting for. A server learns of a
// fault only on the next call, and tries again on the one after.
static bool prompt_opponent(Table *table, GError **error) {
    Side person = match_person(&table->match->plan);
    if (!table_is_friendly(table) && table->state.chosen[person] && !table->thinking &&
        !table->fault) {
        Question *question = g_new(Question, 1);
        *question = (Question){.table = table, .side = other_side(person)};
        table->thinking = true;
        lobby_think(table->lobby, table->state.players[person],
                    &(Pondering){.work = think, .done = take_answer, .job = question});
    }
    if (!table->fault)
        return true;
    g_propagate_error(error, g_steal_pointer(&table->fault));
    return false;
}

bool referee_choose(Table *table, Side side, const Action *action, GError **error) {
    Snapshot before = snapshot_of(table);
    TableState *state = &table->state;
    state->spent_ms[side] = state->clock_ms[side] - MAX(table_time_left_ms(table, side), 0);
    state->chosen[side] = true;
    table->host_has_chosen |= side == SIDE_A;
    state->choice[side] = *action;
    if (state->chosen[other_side(side)])
        return play_turn(table, &before, error);
    if (table->lobby->venue || table_is_friendly(table))
        return commit_quietly(table, &before, side, error) && prompt_opponent(table, error);
    // The answer comes at once here, so one save does for both.
    bool played = prompt_opponent(table, error);
    state->chosen[side] = false;
    return played;
}

bool referee_wait_out(Table *table, Side side, GError **error) {
    Action idle = action_of(duel_traits(table->match->plan.mode).idle);
    table->waiting_out = table_can_wait_out(table, side);
    return !table->waiting_out || referee_choose(table, side, &idle, error);
}

bool referee_take_back(Table *table, Side side, GError **error) {
    Snapshot before = snapshot_of(table);
    if (!table->state.chosen[side])
        return true;
    table->state.chosen[side] = false;
    table->clock_since[side] = table->lobby->world->uptime();
    return commit_quietly(table, &before, side, error);
}

static bool is_present(const Table *table, Side side) {
    Venue *venue = table->lobby->venue;
    for (unsigned i = 0; venue && i < table->watchers->len; i++)
        if (venue->is_present(venue, g_ptr_array_index(table->watchers, i),
                              table->state.players[side]))
            return true;
    return false;
}

static bool tend_clocks(Table *table, GError **error) {
    int left[SIDE_COUNT] = {table_time_left_ms(table, SIDE_A), table_time_left_ms(table, SIDE_B)};
    // A page can seem to be in view on a phone that is asleep, so a host who has yet to choose
    // anything does not lose on time.
    bool never_came =
        match_length(table->match) == 0 && !table->host_has_chosen && !table->state.chosen[SIDE_A];
    bool run_out = MIN(left[SIDE_A], left[SIDE_B]) < 0;
    if (run_out && !never_came) {
        Side winner = left[SIDE_A] == left[SIDE_B]  ? NOBODY
                      : left[SIDE_A] > left[SIDE_B] ? SIDE_A
                                                    : SIDE_B;
        return referee_forfeit(table, winner, FORFEIT_CLOCK, error);
    }
    if (run_out ||
        (!table->clocks_started && is_present(table, SIDE_A) && is_present(table, SIDE_B))) {
        table->clocks_started = !run_out;
        restart_clocks(table);
        referee_announce(table);
    }
    return true;
}

bool referee_tend(Table *table, GError **error) {
    return !table_is_under_way(table) ||
           (table->state.terms.timed ? tend_clocks : prompt_opponent)(table, error);
}
