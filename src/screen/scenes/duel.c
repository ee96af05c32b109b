// What a player can do at a table.
#include "screen/scenes/duel.h"

#include "game/record.h"
#include "screen/views/coach.h"
#include "text/describe.h"
#include "text/reply.h"

static const SceneKind DUEL;

static void write_record(Session *session, const DuelScene *duel) {
    GError *error = NULL;
    if (duel->record)
        record_write_file(duel->table->match, duel->record, &error);
    report(session, &error);
}

// After any change to the table. If another process got there first, its match is the real one.
static void settle(Session *session, DuelScene *duel, GError **error) {
    bool overtaken = g_error_matches(*error, FEINT_ERROR, ERROR_MOVED_ON);
    duel->picker.stage = PICK_OFFER;
    duel->asking = ASKING_NOTHING;
    if (report(session, error))
        write_record(session, duel);
    if (overtaken && !table_reload(duel->table, error))
        report(session, error);
}

static void play(Session *session, DuelScene *duel, const Action *action) {
    const Match *match = duel->table->match;
    View view = view_of(&match->now, duel_scene_side(session, duel));
    Refusal refusal = duel_check(match->rules, &view.known, view.side, action);
    if (refusal.kind != REFUSAL_NONE) {
        notify(
            session, TONE_BAD,
            reply_to(session->voice, match->rules, &view, &(Reading){READING_SURE, 1, {*action}}));
    } else if (!duel->script || duel->script->allow(session, duel, action)) {
        GError *error = NULL;
        table_choose(duel->table, view.side, action, &error);
        settle(session, duel, &error);
    }
}

static void wait_out(Session *session, DuelScene *duel) {
    Table *table = duel->table;
    GError *error = NULL;
    while (duel_scene_can_wait_out(duel) &&
           table_choose(table, SIDE_A, &(Action){ACT_WAIT}, &error)) {
    }
    settle(session, duel, &error);
}

static void hint(Session *session, DuelScene *duel) {
    notify(session, TONE_STORY,
           table_is_friendly(duel->table) ? word(session->voice, "friend.no_hints")
                                          : coach_hint(session->voice, duel->table->match, SIDE_A));
}

static void guess(Session *session, DuelScene *duel, const char *argument) {
    TableState live = duel->table->live;
    live.guess = names_find(&(Names){BOT_NAMES.all, PERSONALITIES}, argument);
    duel->asking = ASKING_GUESS;
    if (live.guess == NO_GUESS)
        return;
    GError *error = NULL;
    notify(session, TONE_STORY, word(session->voice, "guess.noted"));
    table_amend(duel->table, &live, &error);
    settle(session, duel, &error);
}

static bool turn_command(Session *session, DuelScene *duel, const char *verb,
                         const char *argument) {
    Table *table = duel->table;
    Action action;
    GError *error = NULL;
    if (g_str_equal(verb, "play") &&
        offers_decode(argument, table->match->plan.mode, table->match->rules, &action)) {
        play(session, duel, &action);
    } else if (g_str_equal(verb, "wait")) {
        wait_out(session, duel);
    } else if (g_str_equal(verb, "undo")) {
        table_take_back(table, duel_scene_side(session, duel), &error);
        settle(session, duel, &error);
    } else if (g_str_equal(verb, "hint")) {
        hint(session, duel);
    } else if (g_str_equal(verb, "read")) {
        setting_change(session, "read", setting_is_on(session, "read", false) ? "off" : "on");
    } else if (g_str_equal(verb, "guess") && table->match->plan.secret &&
               table->live.guess == NO_GUESS) {
        guess(session, duel, argument);
    } else if (g_str_equal(verb, "resign")) {
        duel->asking = ASKING_RESIGN;
    } else if (g_str_equal(verb, "back") && duel->asking != ASKING_NOTHING) {
        duel->asking = ASKING_NOTHING;
    } else {
        return picker_command(&duel->picker, table->match->rules, table->match->plan.mode, verb,
                              argument);
    }
    return true;
}

static bool result_command(Session *session, DuelScene *duel, const char *verb) {
    if (g_str_equal(verb, "rematch"))
        matchmaking_rematch(session, duel->table);
    else if (g_str_equal(verb, "review") || g_str_equal(verb, "replay"))
        session_review(session, match_copy(duel->table->match), duel_scene_side(session, duel),
                       g_str_equal(verb, "review"));
    else
        return false;
    return true;
}

static bool command(Session *session, Scene *scene, const char *verb, const char *argument) {
    DuelScene *duel = (DuelScene *)scene;
    Table *table = duel->table;
    Side side = duel_scene_side(session, duel);
    GError *error = NULL;
    if (g_str_equal(verb, "rules") && !*argument) {
        page_push(session, rules_page, MODE_NAMES.all[table->match->plan.mode]);
    } else if (g_str_equal(verb, "accept")) {
        duel_scene_accept(session);
    } else if (side == NOBODY) {
        return false;
    } else if (duel_is_over(&table->match->now)) {
        return result_command(session, duel, verb);
    } else if (g_str_equal(verb, "resign") && g_str_equal(argument, "yes")) {
        table_resign(table, side, &error);
        settle(session, duel, &error);
        if (table_was_cancelled(table))
            scene_go(session, NULL);
    } else {
        return duel_scene_is_on(session, duel) && turn_command(session, duel, verb, argument);
    }
    return true;
}

static const char *read_sentence(const Session *session, const DuelScene *duel, Voice *voice,
                                 const char *text, Reading *reading) {
    const Match *match = duel->table->match;
    *reading = (Reading){READING_NOTHING};
    if (!duel_scene_is_on(session, duel))
        return word(voice, "notice.pick");
    View view = view_of(&match->now, duel_scene_side(session, duel));
    *reading = parser_read(game_parser(session->lobby->game), match->rules, &view, text, NULL);
    return reading->topic == TOPIC_HINT ? word(voice, "duel.hint_on_enter")
                                        : reply_to(voice, match->rules, &view, reading);
}

static const char *preview(Session *session, Scene *scene, Voice *voice, const char *text) {
    Reading reading;
    return read_sentence(session, (DuelScene *)scene, voice, text, &reading);
}

static void take_text(Session *session, Scene *scene, const char *text) {
    DuelScene *duel = (DuelScene *)scene;
    Reading reading;
    notify(session, TONE_STORY, read_sentence(session, duel, session->voice, text, &reading));
    duel->asking = ASKING_NOTHING;
    // A sentence that was only partly understood is confirmed before it costs a turn.
    if (reading.kind == READING_SURE && !*reading.ignored)
        play(session, duel, reading.candidates);
    else if (reading.count > 0)
        duel->picker = (Picker){PICK_READING, .reading = reading};
    else if (reading.topic == TOPIC_HINT)
        hint(session, duel);
}

static int progress(const Session *session, const Scene *scene) {
    const Table *table = ((const DuelScene *)scene)->table;
    Side side = table_side_of(table, session->player);
    int stage =
        match_length(table->match) + duel_is_over(&table->match->now) - table_awaits_friend(table);
    return 2 * stage + (side != NOBODY && table->live.chosen[side]);
}

static void leave(Session *session, Scene *scene) {
    DuelScene *duel = (DuelScene *)scene;
    transcript_clear(&duel->transcript);
    table_leave(duel->table, session);
    g_free(duel->record);
}

static const SceneKind DUEL = {duel_scene_draw,      command,       take_text, preview,
                               .progress = progress, .leave = leave};

void duel_scene_go(Session *session, Table *table, const char *record) {
    DuelScene *duel = g_new(DuelScene, 1);
    *duel = (DuelScene){{&DUEL}, table, .record = g_strdup(record)};
    scene_go(session, &duel->scene);
}

Table *duel_scene_table(const Session *session) {
    return scene_top(session)->kind == &DUEL ? ((DuelScene *)scene_top(session))->table : NULL;
}

void duel_scene_accept(Session *session) {
    Table *table = duel_scene_table(session);
    GError *error = NULL;
    if (table && table_awaits_friend(table) && table_side_of(table, session->player) == NOBODY)
        table_join(table, session->player, &error);
    report(session, &error);
}
