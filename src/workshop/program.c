#include "workshop/program.h"

#include "content/action_json.h"
#include "text/describe.h"
#include "workshop/engine.h"

#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

struct Program {
    Guest guest;
    const Game *game;
    char **arguments;
    GPid pid;   // 0 while it is not running
    int socket; // its standard input and output
    GString *unread;
    GError *fault;
};

static void lead_own_group(void *unused) {
    (void)unused;
    setpgid(0, 0);
}

static bool launch(Program *program, GError **error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return failure(error, ERROR_SYSTEM, "%s: %s", program->arguments[0], g_strerror(errno));
    bool launched = g_spawn_async_with_fds(
        NULL, program->arguments, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
        lead_own_group, NULL, &program->pid, ends[1], ends[1], -1, error);
    close(ends[1]);
    program->socket = ends[0];
    if (!launched)
        close(ends[0]);
    return launched;
}

static void stop(Program *program) {
    if (program->pid == 0)
        return;
    close(program->socket);
    kill(-program->pid, SIGKILL);
    waitpid(program->pid, NULL, 0);
    program->pid = 0;
    g_string_truncate(program->unread, 0);
}

// Sends the request and reads until a whole line is in, all within the time allowed.
static bool converse(Program *program, const char *request, GError **error) {
    gint64 deadline = g_get_monotonic_time() + (gint64)PROGRAM_SECONDS * G_USEC_PER_SEC;
    GString *unread = program->unread;
    while (*request || !memchr(unread->str, '\n', unread->len)) {
        struct pollfd ready = {program->socket, *request ? POLLOUT : POLLIN};
        gint64 left_ms = (deadline - g_get_monotonic_time()) / G_TIME_SPAN_MILLISECOND;
        if (left_ms <= 0 || poll(&ready, 1, (int)left_ms) == 0)
            return failure(error, ERROR_INVALID, "gave no answer in %d seconds", PROGRAM_SECONDS);
        char buffer[4096];
        ssize_t moved =
            *request ? send(program->socket, request, strlen(request), MSG_NOSIGNAL | MSG_DONTWAIT)
                     : recv(program->socket, buffer, sizeof buffer, MSG_DONTWAIT);
        if (moved == 0 || (moved < 0 && errno != EAGAIN))
            return failure(error, ERROR_INVALID, "exited without an answer");
        if (*request)
            request += MAX(moved, 0);
        else if (g_string_append_len(unread, buffer, MAX(moved, 0))->len > MAX_REQUEST_BYTES)
            return failure(error, ERROR_INVALID, "sent a line of over %d KB",
                           MAX_REQUEST_BYTES >> 10);
    }
    return true;
}

static bool read_answer(Program *program, const View *view, Action *action, GError **error) {
    const DuelRules *rules = &program->game->content->duel;
    GString *unread = program->unread;
    gssize length = (char *)memchr(unread->str, '\n', unread->len) - unread->str;
    g_autoptr(json_t) json = json_from_text("its answer", unread->str, (size_t)length, error);
    g_string_erase(unread, 0, length + 1);
    if (!json)
        return false;
    Node root = document_open("its answer", json);
    *action = action_read(root, (Mode)view->known.mode, rules);
    if (!document_close(root, error))
        return false;
    Refusal refusal = duel_check(rules, &view->known, view->side, action);
    g_autoptr(Voice) voice = game_voice(program->game, LANGUAGE_EN);
    return refusal.kind == REFUSAL_NONE ||
           failure(error, ERROR_INVALID, "chose an illegal action, %s: %s",
                   describe_action(voice, rules, (Mode)view->known.mode, action),
                   describe_refusal(voice, rules, view, refusal));
}

static bool choose(void *context, const View *view, const Turn *last_seen, Action *action) {
    Program *program = context;
    const DuelRules *rules = &program->game->content->duel;
    g_autoptr(json_t) json = json_pack("{so so}", "view", engine_view(rules, view, last_seen),
                                       "actions", engine_legal(rules, &view->known, view->side));
    g_autofree char *text = json_to_text(json);
    g_autofree char *request = g_strconcat(text, "\n", NULL);
    g_autoptr(GError) error = NULL;
    if ((program->pid != 0 || launch(program, &error)) && converse(program, request, &error) &&
        read_answer(program, view, action, &error))
        return true;
    stop(program);
    g_clear_error(&program->fault);
    g_propagate_prefixed_error(&program->fault, g_steal_pointer(&error),
                               "%s forfeits: ", program->arguments[0]);
    return false;
}

Program *program_new(const Game *game, const char *command, GError **error) {
    g_autoptr(Program) program = g_new(Program, 1);
    *program = (Program){{choose, program}, game, .unread = g_string_new(NULL)};
    bool ready =
        g_shell_parse_argv(command, NULL, &program->arguments, error) && launch(program, error);
    return ready ? g_steal_pointer(&program) : NULL;
}

void program_free(Program *program) {
    stop(program);
    g_clear_error(&program->fault);
    g_string_free(program->unread, TRUE);
    g_strfreev(program->arguments);
    g_free(program);
}

const Guest *program_guest(Program *program) { return &program->guest; }

const char *program_fault(const Program *program) {
    return program->fault ? program->fault->message : NULL;
}
