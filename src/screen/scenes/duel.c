#include "screen/scenes/duel.h"

#include "game/record_file.h"
#include "game/referee.h"
#include "screen/phrasebook.h"
#include "screen/scenes/table_screen.h"
#include "screen/views/coach.h"
#include "text/describe.h"
#include "text/reply.h"

// After any change to the table. If another process got there first, its match is the real one.
static void settle(Session *session, DuelScene *duel, GError **error) {
    Table *table = duel->table;
    bool overtaken = g_error_matches(*error, FEINT_ERROR, ERROR_MOVED_ON);
    if (!report(session, error) && !overtaken)
        return;
    duel->picker.stage = PICK_OFFER;
    duel->asking = ASKING_NOTHING;
    if (duel_is_over(&table->match->now) && duel->script && duel->script->ended)
        duel->script->ended(table);
    if (overtaken)
        tables_reload(table, error);
    else if (table->record_path)
        record_file_keep(session->lobby->game, table->match, table->record_path, false, error);
    report(session, error);
}

static void play(Session *session, DuelScene *duel, const Action *action) {
    const Match *match = duel->table->match;
    View view = view_of(&match->now, duel_scene_side(session, duel));
    if (duel_check(match->rules, &view.known, view.side, action).kind != REFUSAL_NONE) {
        Reading asked = {.kind = READING_SURE, .count = 1, .candidates = {*action}};
        notify(session, TONE_BAD, reply_to(session->voice, match->rules, &view, &asked));
    } else if (!duel->script || !duel->script->allow || duel->script->allow(session, duel, action)) {
        GError *error = NULL;
        if (duel->picker.stage == PICK_READING)
            phrasebook_learn(session, match->rules, &view, duel->sentence, action);
        referee_choose(duel->table, view.side, action, &error);
        settle(session, duel, &error);
    }
}

static void work_out_hint(void *job) {
    Session *session = job;
    const Table *table = duel_scene_table(session);
    notify(session, TONE_STORY,
           coach_hint(session->voice, table->match, table_side_of(table, session->player)));
}

static void hint(Session *session, DuelScene *duel) {
    if (table_is_friendly(duel->table))
        notify(session, TONE_STORY, word(session->voice, "friend.no_hints"));
    else if (duel->script && duel->script->hint)
        notify(session, TONE_STORY, duel->script->hint(session, duel));
    else
        lobby_think(session->lobby, session->player,
                    &(Pondering){.work = work_out_hint, .job = session});
}

static void amend(Session *session, DuelScene *duel, const TableState *state) {
    GError *error = NULL;
    referee_amend(duel->table, state, &error);
    settle(session, duel, &error);
}

static void guess(Session *session, DuelScene *duel, const char *argument) {
    TableState state = duel->table->state;
    state.guess = names_find(&(Names){BOT_NAMES.all, PERSONALITIES}, argument);
    duel->asking = ASKING_GUESS;
    if (state.guess == NO_GUESS)
        return;
    notify(session, TONE_STORY, word(session->voice, "guess.noted"));
    amend(session, duel, &state);
}

static void remark(Session *session, DuelScene *duel, const char *argument) {
    TableState state = duel->table->state;
    Remarks *remarks = &state.remarks[duel_scene_side(session, duel)];
    remarks->latest = names_find(&REMARK_NAMES, argument);
    if (++remarks->count > REMARKS_A_TURN)
        notify(session, TONE_BAD, word(session->voice, "friend.said_enough"));
    else if (remarks->latest < 0)
        duel->asking = ASKING_REMARK;
    else
        amend(session, duel, &state);
}

static bool turn_command(Session *session, DuelScene *duel, const char *verb,
                         const char *argument) {
    Table *table = duel->table;
    Side side = duel_scene_side(session, duel);
    Action action;
    GError *error = NULL;
    if (g_str_equal(verb, "play") &&
        offers_decode(argument, table->match->plan.mode, table->match->rules, &action)) {
        play(session, duel, &action);
    } else if (g_str_equal(verb, "wait")) {
        referee_wait_out(table, side, &error);
        settle(session, duel, &error);
    } else if (g_str_equal(verb, "undo")) {
        referee_take_back(table, side, &error);
        settle(session, duel, &error);
    } else if (g_str_equal(verb, "hint")) {
        hint(session, duel);
    } else if (g_str_equal(verb, "read")) {
        setting_change(session, "read", setting_is_on(session, "read", false) ? "off" : "on");
    } else if (g_str_equal(verb, "guess") && table->match->plan.secret &&
               table->state.guess == NO_GUESS) {
        guess(session, duel, argument);
    } else if (g_str_equal(verb, "resign")) {
        duel->asking = ASKING_RESIGN;
    } else {
        return picker_command(&duel->picker, table->match->rules, table->match->plan.mode, verb,
                              argument);
    }
    return true;
}

// Withdrawing and declining are each a resignation before the match has begun.
static void resign(Session *session, DuelScene *duel, Side side) {
    GError *error = NULL;
    referee_forfeit(duel->table, other_side(side), FORFEIT_RESIGNED, &error);
    settle(session, duel, &error);
    if (table_was_withdrawn(duel->table))
        scene_go(session, NULL);
}

static bool command(Session *session, Scene *scene, const char *verb, const char *argument) {
    DuelScene *duel = (DuelScene *)scene;
    const Table *table = duel->table;
    Side side = duel_scene_side(session, duel);
    bool over = duel_is_over(&table->match->now);
    bool has_met = side != NOBODY && !table_has_empty_seat(table);
    if (g_str_equal(verb, "rules") && !*argument)
        scene_run(session, "/rules %s", MODE_NAMES.all[table->match->plan.mode]);
    else if (g_str_equal(verb, "back") && duel->asking != ASKING_NOTHING)
        duel->asking = ASKING_NOTHING;
    else if (g_str_equal(verb, "decline") && *table->state.invitee &&
             table_is_open_to(table, session->player))
        resign(session, duel, SIDE_B);
    else if (g_str_equal(verb, "resign") && g_str_equal(argument, "yes") && side != NOBODY && !over)
        resign(session, duel, side);
    else if (g_str_equal(verb, "say") && has_met && table_is_friendly(table))
        remark(session, duel, argument);
    else if ((g_str_equal(verb, "review") || g_str_equal(verb, "replay")) && has_met && over)
        session_review(session, match_copy(table->match), side, g_str_equal(verb, "review"));
    else
        return duel_scene_is_on(session, duel) && turn_command(session, duel, verb, argument);
    return true;
}

// What a sentence comes to: a command, with the catalogue's key for it, or else a reading.
typedef struct {
    const char *command, *key;
    Reading reading;
} Meaning;

static Meaning sure_of(const Action *action) {
    return (Meaning){.reading = {.kind = READING_SURE, .count = 1, .candidates = {*action}}};
}

// An answer that has nothing to apply to means nothing here, so "back" is then a step back.
static Meaning meaning_of_answer(const DuelScene *duel, Side side, Answer answer) {
    const Match *match = duel->table->match;
    bool resigning = duel->asking == ASKING_RESIGN;
    if (duel_is_over(&match->now))
        return (Meaning){answer == ANSWER_AGAIN ? "/rematch" : NULL, "result.rematch"};
    if (answer == ANSWER_RESIGN || (answer == ANSWER_YES && resigning))
        return (Meaning){resigning ? "/resign yes" : "/resign", "duel.resign"};
    if (answer == ANSWER_YES && duel->picker.stage == PICK_READING)
        return sure_of(duel->picker.reading.candidates);
    if (answer == ANSWER_AGAIN && match_length(match) > 0)
        return sure_of(&match_turn(match, match_length(match) - 1)->turn.of[side].chosen);
    if (answer == ANSWER_BACK && (duel->asking || duel->picker.stage != PICK_OFFER))
        return (Meaning){"/back", "duel.play_on"};
    if (answer == ANSWER_BACK && duel->table->state.chosen[side])
        return (Meaning){"/undo", "friend.take_back"};
    return (Meaning){0};
}

// Gives the reply to show.
static const char *read_sentence(const Session *session, const DuelScene *duel, Voice *voice,
                                 const char *text, Meaning *meaning) {
    const Match *match = duel->table->match;
    Side side = duel_scene_side(session, duel);
    *meaning = (Meaning){0};
    if (side != NOBODY && !table_has_empty_seat(duel->table))
        *meaning =
            meaning_of_answer(duel, side, parser_answer(game_parser(session->lobby->game), text));
    if (meaning->command || !duel_scene_is_on(session, duel))
        return word(voice, "%s", meaning->command ? meaning->key : "notice.pick");
    View view = view_of(&match->now, side);
    if (meaning->reading.count == 0)
        meaning->reading = phrasebook_read(session, match->rules, &view, text);
    if (meaning->reading.count > 0 || meaning->reading.topic != TOPIC_HINT)
        return reply_to(voice, match->rules, &view, &meaning->reading);
    meaning->command = "/hint";
    return word(voice, "duel.hint_on_enter");
}

static const char *preview(Session *session, Scene *scene, Voice *voice, const char *text) {
    Meaning meaning;
    return read_sentence(session, (DuelScene *)scene, voice, text, &meaning);
}

static void take_text(Session *session, Scene *scene, const char *text) {
    DuelScene *duel = (DuelScene *)scene;
    const Match *match = duel->table->match;
    Voice *voice = session->voice;
    Meaning meaning;
    const Reading *reading = &meaning.reading;
    const char *reply = read_sentence(session, duel, voice, text, &meaning);
    if (meaning.command) {
        scene_run(session, "%s", meaning.command);
        return;
    }
    notify(session, TONE_STORY, reply);
    duel->asking = ASKING_NOTHING;
    // A new sentence says nothing of what the last one meant.
    if (parser_answer(game_parser(session->lobby->game), text) != ANSWER_YES)
        duel->picker.stage = PICK_OFFER;
    if (reading->count > 0 && reading->kind == READING_SURE && !*reading->ignored) {
        play(session, duel, reading->candidates);
    } else if (reading->count > 0) {
        duel->picker = (Picker){.stage = PICK_READING, .reading = *reading};
        g_free(duel->sentence);
        duel->sentence = g_strdup(text);
        const char *first = describe_action(voice, match->rules, &match->now.champion[duel_scene_side(session, duel)],
                                            reading->candidates);
        notify(session, TONE_STORY,
               join(voice, reply, " ", say(voice, "reading.confirm", "action", first)));
    }
}

static int progress(const Session *session, const Scene *scene) {
    const Table *table = ((const DuelScene *)scene)->table;
    Side side = table_side_of(table, session->player);
    int stage = match_length(table->match) + duel_is_over(&table->match->now) -
                2 * table_has_empty_seat(table);
    return 2 * stage + (side != NOBODY && table->state.chosen[side]);
}

static void leave(Session *session, Scene *scene) {
    DuelScene *duel = (DuelScene *)scene;
    transcript_clear(&duel->transcript);
    tables_leave(duel->table, session);
    g_free(duel->sentence);
}

static const SceneKind DUEL = {.name = "duel",
                               .draw = table_screen_draw,
                               .command = command,
                               .text = take_text,
                               .preview = preview,
                               .progress = progress,
                               .leave = leave};

void duel_scene_enter(Session *session, Table *table, const Script *script) {
    DuelScene *duel = g_new(DuelScene, 1);
    *duel = (DuelScene){.scene.kind = &DUEL, .table = table, .script = script};
    scene_go(session, &duel->scene);
    GError *error = NULL;
    referee_tend(table, &error);
    report(session, &error);
}

Table *duel_scene_table(const Session *session) {
    return scene_top(session)->kind == &DUEL ? ((DuelScene *)scene_top(session))->table : NULL;
}

// OLD
void duel_scene_go(Session *session, Table *table, const char *record) {
    (void)record;
    duel_scene_enter(session, table, NULL);
}
Table *table_create_unstored(Lobby *lobby, Match *match, const char *player, void *watcher) {
    TableState state = table_state_new(player);
    return tables_create_unstored(lobby, match, &state, watcher);
}
