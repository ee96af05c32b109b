#include "workshop/program.h"

#include "content/action_json.h"
#include "text/describe.h"
#include "workshop/child.h"
#include "workshop/engine.h"

enum { SECOND_MS = 1000, GRACE_MS = 500 };

struct Program {
    Guest guest;
    const Game *game;
    Language language;
    char **arguments;
    Child *child; // NULL while it is not running
    json_t *last_actions;
    int slowest_ms;
    bool is_silent_at_the_end;
    GError *fault;
};

static void stop(Program *program, int grace_ms) {
    if (program->child)
        child_stop(g_steal_pointer(&program->child), grace_ms);
    program->is_silent_at_the_end = false;
}

static bool read_answer(const Program *program, const GString *answer, const View *view,
                        Action *action, GError **error) {
    const DuelRules *rules = &program->game->content->duel;
    g_autoptr(json_t) json = json_from_text("its answer", answer->str, answer->len, error);
    if (!json)
        return false;
    Node root = document_open("its answer", json);
    *action = action_read(root, (Mode)view->known.mode, rules);
    if (!document_close(root, error))
        return false;
    Refusal refusal = duel_check(rules, &view->known, view->side, action);
    g_autoptr(Voice) voice = game_voice(program->game, program->language);
    return refusal.kind == REFUSAL_NONE ||
           failure(error, ERROR_INVALID, "chose an illegal action, %s: %s",
                   describe_action(voice, rules, view_self(view), action),
                   describe_refusal(voice, rules, view, refusal));
}

static json_t *message_of(const Program *program, const View *view, const Turn *last_seen) {
    return json_pack("{so sO}", "view", engine_view(&program->game->content->duel, view, last_seen),
                     "actions", program->last_actions);
}

static GString *ask(Program *program, const json_t *message, int limit_ms, GError **error) {
    g_autofree char *line = json_to_text(message);
    gint64 start = g_get_monotonic_time();
    GString *answer = child_ask(program->child, line, limit_ms, error);
    int taken_ms = (int)((g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND);
    program->slowest_ms = MAX(program->slowest_ms, answer ? taken_ms : 0);
    return answer;
}

static bool choose(void *context, const View *view, const Turn *last_seen, Action *action) {
    Program *program = context;
    json_decref(program->last_actions);
    program->last_actions = engine_legal(&program->game->content->duel, &view->known, view->side);
    g_autoptr(json_t) message = message_of(program, view, last_seen);
    g_clear_error(&program->fault);
    if (!program->child)
        program->child = child_start(program->arguments, &program->fault);
    g_autoptr(GString) answer =
        program->child ? ask(program, message, PROGRAM_SECONDS * SECOND_MS, &program->fault) : NULL;
    if (answer && read_answer(program, answer, view, action, &program->fault))
        return true;
    stop(program, 0);
    g_prefix_error(&program->fault, "%s forfeits: ", program->arguments[0]);
    return false;
}

// A bot that knows nothing of this message answers it like any other, and that answer must not be
// taken for its next move. So we wait for one, until the bot has shown that it gives none.
void program_finish(Program *program, const View *view, const Turn *last_seen) {
    if (!program->child || !program->last_actions)
        return;
    Side winner = (Side)view->known.winner;
    g_autoptr(json_t) message = message_of(program, view, last_seen);
    json_put(message, "result",
             json_string(winner == view->side               ? "win"
                         : winner == other_side(view->side) ? "loss"
                                                            : "draw"));
    if (program->is_silent_at_the_end) {
        g_autofree char *line = json_to_text(message);
        child_tell(program->child, line);
    } else {
        int patience_ms = CLAMP(3 * program->slowest_ms, SECOND_MS, PROGRAM_SECONDS * SECOND_MS);
        g_autoptr(GString) ignored = ask(program, message, patience_ms, NULL);
        program->is_silent_at_the_end = !ignored && !child_has_exited(program->child);
    }
    g_clear_pointer(&program->last_actions, json_decref);
    if (child_has_exited(program->child))
        stop(program, 0);
}

Program *program_new(const Game *game, const char *command, GError **error) {
    g_autoptr(Program) program = g_new(Program, 1);
    *program = (Program){.guest = {.choose = choose, .context = program}, .game = game};
    if (!g_shell_parse_argv(command, NULL, &program->arguments, NULL)) {
        g_set_error(error, FEINT_ERROR, ERROR_INVALID, "%s%s: is not a command; check its quotes",
                    PROGRAM_PREFIX, command);
        return NULL;
    }
    program->child = child_start(program->arguments, error);
    return program->child ? g_steal_pointer(&program) : NULL;
}

void program_speak(Program *program, Language language) { program->language = language; }

void program_free(Program *program) {
    stop(program, GRACE_MS);
    json_decref(program->last_actions);
    g_clear_error(&program->fault);
    g_strfreev(program->arguments);
    g_free(program);
}

const Guest *program_guest(Program *program) { return &program->guest; }

const char *program_fault(const Program *program) {
    return program->fault ? program->fault->message : NULL;
}
