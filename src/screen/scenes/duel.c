#include "screen/scenes/duel.h"

#include "game/record_file.h"
#include "game/referee.h"
#include "screen/picking.h"
#include "screen/scenes/table_screen.h"
#include "screen/views/coach.h"
#include "screen/views/styles.h"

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

static Picking picking_at(Session *session, DuelScene *duel) {
    const Match *match = duel->table->match;
    Side side = duel_scene_side(session, duel);
    int turns = match_length(match);
    return (Picking){.session = session,
                     .picker = &duel->picker,
                     .rules = match->rules,
                     .view = view_of(&match->now, side),
                     .last =
                         turns > 0 ? &match_turn(match, turns - 1)->turn.of[side].chosen : NULL};
}

static void play_if_chosen(DuelScene *duel, const Picking *picking) {
    const Script *script = duel->script;
    GError *error = NULL;
    if (!picking->has_chosen ||
        (script && script->allow && !script->allow(picking->session, duel, &picking->chosen)))
        return;
    referee_choose(duel->table, picking->view.side, &picking->chosen, &error);
    settle(picking->session, duel, &error);
}

static void work_out_hint(void *job) {
    Session *session = job;
    const Table *table = duel_scene_table(session);
    View view = view_of(&table->match->now, table_side_of(table, session->player));
    notify(session, TONE_STORY,
           coach_hint(session->voice, table->match->brain, match_mind(table->match, view.side),
                      &view));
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
    const Brain *brain = duel->table->match->brain;
    state.guess = id_find(brain->styles, sizeof(Style), brain->style_count, argument);
    duel->asking = ASKING_GUESS;
    if (state.guess == NO_GUESS)
        return;
    state.guess_turn = duel->table->match->now.turn + 1;
    amend(session, duel, &state);
    bool right = table_named_style(duel->table) != NULL;
    if (duel->table->state.guess != NO_GUESS)
        notify(session, right ? TONE_GOOD : TONE_BAD,
               say(session->voice, right ? "guess.right" : "guess.wrong", "name",
                   style_name(session->voice, brain->styles[state.guess].id)));
    if (right)
        setting_change(session, "read", "on");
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
    Picking picking = picking_at(session, duel);
    GError *error = NULL;
    if (picking_command(&picking, verb, argument)) {
        play_if_chosen(duel, &picking);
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
        return false;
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
    else if (g_str_equal(verb, "techniques") && !*argument && *table->id)
        scene_run(session, "/techniques %s", table->id);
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

// A command that a sentence such as "resign" comes to, with the catalogue's key for it.
typedef struct {
    const char *command, *key;
} Order;

static Order order_in(const Session *session, const DuelScene *duel, const char *text) {
    const Table *table = duel->table;
    Side side = duel_scene_side(session, duel);
    Answer answer = parser_answer(game_parser(session->lobby->game), text);
    bool resigning = duel->asking == ASKING_RESIGN;
    if (side == NOBODY || table_has_empty_seat(table))
        return (Order){.key = "notice.pick"};
    if (duel_is_over(&table->match->now))
        return answer == ANSWER_AGAIN ? (Order){"/rematch", "result.rematch"}
                                      : (Order){.key = "notice.pick"};
    if (answer == ANSWER_RESIGN || (answer == ANSWER_YES && resigning))
        return (Order){resigning ? "/resign yes" : "/resign", "duel.resign"};
    if (answer == ANSWER_BACK && duel->asking != ASKING_NOTHING)
        return (Order){"/back", "duel.play_on"};
    if (answer == ANSWER_BACK && table->state.chosen[side])
        return (Order){"/undo", "friend.take_back"};
    return (Order){0};
}

static const char *preview(Session *session, Scene *scene, Voice *voice, const char *text) {
    Order order = order_in(session, (DuelScene *)scene, text);
    if (order.key)
        return word(voice, "%s", order.key);
    Picking picking = picking_at(session, (DuelScene *)scene);
    return picking_preview(&picking, voice, text);
}

static void take_text(Session *session, Scene *scene, const char *text) {
    DuelScene *duel = (DuelScene *)scene;
    Order order = order_in(session, duel, text);
    if (order.command) {
        scene_run(session, "%s", order.command);
    } else if (order.key) {
        notify(session, TONE_STORY, word(session->voice, "%s", order.key));
    } else {
        Picking picking = picking_at(session, duel);
        duel->asking = ASKING_NOTHING;
        picking_text(&picking, text);
        play_if_chosen(duel, &picking);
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
