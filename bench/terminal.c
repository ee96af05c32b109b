// The full-screen game, on a terminal of the benchmark's own.
#include "bench.h"

#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { QUIET_MS = 40 };

typedef struct {
    GPid pid;
    int fd;
} Terminal;

static Terminal launch(const Bench *bench, bool to_duel) {
    Terminal terminal;
    terminal.pid = forkpty(&terminal.fd, NULL, NULL, &(struct winsize){50, 160});
    if (terminal.pid < 0)
        g_error("there is no terminal to be had");
    if (terminal.pid == 0) {
        g_setenv("TERM", "xterm-256color", TRUE);
        g_setenv("LC_ALL", "C.UTF-8", TRUE);
        _exit(execl(bench->feint, bench->feint, to_duel ? "duel" : NULL, "--vs", "hard", NULL));
    }
    return terminal;
}

// The milliseconds from `start` to the last byte before the program falls silent.
static double await_screen(Terminal terminal, double start) {
    char output[1 << 16];
    double last = 0;
    while (poll(&(struct pollfd){terminal.fd, POLLIN}, 1, last > 0 ? QUIET_MS : 25 * QUIET_MS) >
               0 &&
           read(terminal.fd, output, sizeof output) > 0)
        last = microseconds();
    if (last == 0)
        g_error("the game drew nothing");
    return (last - start) / 1000;
}

static void press(Terminal terminal, const char *keys, GArray *times) {
    double start = microseconds();
    if (write(terminal.fd, keys, strlen(keys)) < 0)
        g_error("the game has gone");
    double spent = await_screen(terminal, start);
    if (times)
        g_array_append_val(times, spent);
}

static void quit(Terminal terminal) {
    kill(terminal.pid, SIGTERM);
    waitpid(terminal.pid, NULL, 0);
    close(terminal.fd);
}

// A hard opponent, with the read panel, a few turns, a switch and a sentence.
static void play_hard(Terminal terminal, GArray *keys) {
    for (const char *key = "\t25681poke\r"; *key; key++)
        press(terminal, (const char[]){*key, 0}, keys);
}

void time_terminal(Bench *bench) {
    enum { RUNS = 15 };
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(double));
    double memory = 0;
    for (int run = 0; run < RUNS; run++) {
        double start = microseconds();
        Terminal terminal = launch(bench, false);
        g_array_append_vals(starts, &(double){await_screen(terminal, start)}, 1);
        quit(terminal);
        terminal = launch(bench, true);
        await_screen(terminal, start);
        play_hard(terminal, keys);
        memory = fmax(memory, peak_megabytes(terminal.pid));
        quit(terminal);
    }
    record(bench, "terminal-first-screen", "ms", percentile(starts, 0.5), NAN);
    record(bench, "terminal-key", "ms", percentile(keys, 0.5), NAN);
    record(bench, "terminal-key-99", "ms", percentile(keys, 0.99), NAN);
    record(bench, "terminal-memory", "MB", memory, NAN);
}
