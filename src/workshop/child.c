#include "workshop/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

struct Child {
    GPid warden;
    int lifeline; // the warden acts when this is closed, as it is however we end
    int socket;   // the program's standard input and output
    GString *unread;
    bool has_answered, has_exited;
};

// After a fork in a threaded program, so with system calls alone.
static bool kill_children(void) {
    char list[4096];
    int file = open("/proc/thread-self/children", O_RDONLY);
    ssize_t length = read(file, list, sizeof list);
    close(file);
    int killed = 0;
    for (ssize_t i = 0, pid = 0; i < length; i++) {
        if (list[i] == ' ')
            killed += kill((pid_t)pid, SIGKILL) == 0;
        pid = list[i] == ' ' ? 0 : 10 * pid + list[i] - '0';
    }
    for (int i = 0; i < killed; i++)
        wait(NULL);
    return killed > 0;
}

// The warden starts the program, and inherits each orphan below it.
// A process group would not do: a program can leave one, and nobody kills it if we are killed.
static G_NORETURN void be_warden(const char *path, char **arguments, int socket, int lifeline) {
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (fork() == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        setsid();
        dup2(socket, STDIN_FILENO);
        dup2(socket, STDOUT_FILENO);
        closefrom(STDERR_FILENO + 1);
        execvp(path, arguments);
        _exit(EXIT_FAILURE);
    }
    dup2(lifeline, STDIN_FILENO);
    closefrom(STDOUT_FILENO);
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, -1);
    while (kill_children())
        continue;
    _exit(0);
}

Child *child_start(char **arguments, GError **error) {
    g_autofree char *path = g_find_program_in_path(arguments[0]);
    int sockets[2] = {-1, -1};
    int lifeline[2] = {-1, -1};
    errno = g_file_test(arguments[0], G_FILE_TEST_EXISTS) ? EACCES : ENOENT;
    bool ready = path && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) == 0 &&
                 pipe2(lifeline, O_CLOEXEC) == 0;
    pid_t warden = ready ? fork() : -1;
    if (warden == 0)
        be_warden(path, arguments, sockets[1], lifeline[0]);
    if (warden < 0) {
        g_set_error(error, FEINT_ERROR, ERROR_SYSTEM, "%s: cannot be started: %s", arguments[0],
                    g_strerror(errno));
        close(sockets[0]);
        close(lifeline[1]);
    }
    close(sockets[1]);
    close(lifeline[0]);
    if (warden < 0)
        return NULL;
    Child *child = g_new(Child, 1);
    *child = (Child){.warden = warden,
                     .lifeline = lifeline[1],
                     .socket = sockets[0],
                     .unread = g_string_new(NULL)};
    return child;
}

void child_stop(Child *child, int grace_ms) {
    shutdown(child->socket, SHUT_WR);
    poll(&(struct pollfd){.fd = child->socket}, 1, grace_ms); // wakes only for a hang-up
    close(child->lifeline);
    waitpid(child->warden, NULL, 0);
    close(child->socket);
    g_string_free(child->unread, TRUE);
    g_free(child);
}

bool child_has_exited(const Child *child) { return child->has_exited; }

static bool wait_for(const Child *child, short event, gint64 deadline) {
    struct pollfd ready = {.fd = child->socket, .events = event};
    gint64 left_ms = (deadline - g_get_monotonic_time()) / G_TIME_SPAN_MILLISECOND;
    return left_ms > 0 && poll(&ready, 1, (int)left_ms) != 0;
}

static size_t count_moved(Child *child, ssize_t moved) {
    child->has_exited |= moved == 0 || (moved < 0 && errno != EAGAIN && errno != EINTR);
    return (size_t)MAX(moved, 0);
}

static void drop_blank_lines(GString *text) {
    g_string_erase(text, 0, (gssize)strspn(text->str, " \t\r\n"));
}

static void receive(Child *child) {
    char buffer[4096];
    size_t moved = count_moved(child, recv(child->socket, buffer, sizeof buffer, MSG_DONTWAIT));
    drop_blank_lines(g_string_append_len(child->unread, buffer, (gssize)moved));
}

static size_t line_length(const GString *text) {
    const char *end = memchr(text->str, '\n', text->len);
    return end ? (size_t)(end - text->str) : text->len;
}

static bool converse(Child *child, const char *unsent, int limit_ms, GError **error) {
    gint64 deadline = g_get_monotonic_time() + limit_ms * G_TIME_SPAN_MILLISECOND;
    if (child->has_answered)
        receive(child);
    if (child->unread->len > 0)
        return failure(error, ERROR_INVALID, "sent more than one line in answer");
    while (line_length(child->unread) <= MAX_CHILD_LINE_BYTES) {
        if (line_length(child->unread) < child->unread->len)
            return true;
        if (child->has_exited)
            return failure(error, ERROR_INVALID, "exited without an answer");
        if (!wait_for(child, *unsent ? POLLOUT : POLLIN, deadline))
            return failure(error, ERROR_INVALID, "gave no answer in %d seconds", limit_ms / 1000);
        if (*unsent)
            unsent += count_moved(
                child, send(child->socket, unsent, strlen(unsent), MSG_NOSIGNAL | MSG_DONTWAIT));
        if (!*unsent || child->has_exited)
            receive(child);
    }
    return failure(error, ERROR_INVALID, "sent a line of over %d KB", MAX_CHILD_LINE_BYTES >> 10);
}

GString *child_ask(Child *child, const char *line, int limit_ms, GError **error) {
    g_autofree char *request = g_strconcat(line, "\n", NULL);
    if (!converse(child, request, limit_ms, error))
        return NULL;
    child->has_answered = true;
    GString *answer = g_string_new_len(child->unread->str, (gssize)line_length(child->unread));
    drop_blank_lines(g_string_erase(child->unread, 0, (gssize)answer->len));
    return answer;
}

void child_tell(Child *child, const char *line) {
    g_autofree char *request = g_strconcat(line, "\n", NULL);
    count_moved(child, send(child->socket, request, strlen(request), MSG_NOSIGNAL | MSG_DONTWAIT));
}
