#include "front/tui/tui.h"

#include "front/tui/frame.h"
#include "front/tui/keys.h"

#include <ncurses.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

enum { REVEAL_PHASE_MS = 350, ESCAPE_WAIT_MS = 25, FOREVER = -1 };

typedef struct {
    Session *session;
    TuiOptions options;
    Screen *screen;
    Controls controls;
    sigset_t waiting_mask;
    gint64 drawn_at; // when the screen was taken, from which its refresh counts
} Tui;

static volatile sig_atomic_t told_to_stop;

static void note_stop(int signal_number) { told_to_stop = signal_number; }

// Signals get through only during the wait for a key, so none is missed just before it.
static void catch_signals(sigset_t *waiting_mask) {
    static const int STOPS[] = {SIGINT, SIGTERM, SIGHUP};
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    for (size_t i = 0; i < G_N_ELEMENTS(STOPS); i++) {
        sigaction(STOPS[i], &(struct sigaction){.sa_handler = note_stop}, NULL);
        sigaddset(&held, STOPS[i]);
    }
    sigprocmask(SIG_BLOCK, &held, waiting_mask);
}

static void set_up_terminal(bool colour) {
    static const short COLOURS[TONE_COUNT] = {-1,           -1,          COLOR_CYAN, COLOR_MAGENTA,
                                              COLOR_YELLOW, COLOR_GREEN, COLOR_RED,  -1};
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_WAIT_MS);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
    if (!colour || start_color() != OK)
        return;
    use_default_colors();
    for (short tone = 1; tone < TONE_COUNT; tone++)
        init_pair(tone, COLOURS[tone], -1);
}

static void paint(const Frame *frame, bool colour) {
    const Canvas *canvas = &frame->canvas;
    erase();
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = canvas_at(canvas, x, y);
            attr_t looks = (cell->inverse ? A_REVERSE : 0) | (cell->tone == TONE_HEADING ? A_BOLD
                                                              : cell->tone == TONE_NOTE  ? A_DIM
                                                                                         : 0);
            cchar_t letter;
            if (cell->letter == 0 || (cell->letter == ' ' && !cell->inverse))
                continue;
            setcchar(&letter, (const wchar_t[]){(wchar_t)cell->letter, 0}, looks,
                     (short)(colour ? cell->tone : 0), NULL);
            mvadd_wch(y, x, &letter);
        }
    }
    // The syllable that is being composed appears at the cursor, so it must rest at the caret.
    curs_set(frame->caret_y >= 0);
    move(MAX(frame->caret_y, 0), CLAMP(frame->caret_x, 0, COLS - 1));
    refresh();
}

static bool same_list(const Screen *a, const Screen *b) {
    return g_strcmp0(a->title, b->title) == 0 && a->choices->len == b->choices->len &&
           !a->prompt == !b->prompt;
}

static int turn_shown(const Screen *screen) {
    const Block *block = screen_find(screen, BLOCK_BEATS);
    return block ? block->beats.turn : 0;
}

static void take_screen(Tui *tui, bool after_input) {
    g_autoptr(Screen) old = tui->screen;
    Screen *screen = tui->screen = session_screen(tui->session);
    Controls *controls = &tui->controls;
    tui->drawn_at = g_get_monotonic_time();
    if (!old || !same_list(old, screen))
        controls->highlight = screen->first_choice;
    if (after_input)
        controls->scroll = controls->digits = 0;
    if (old && screen->animates && screen->log_id == old->log_id &&
        screen->prompt && turn_shown(screen) > turn_shown(old))
        controls->reveal = REVEAL_OWN;
    if (!screen->prompt)
        controls->caret = g_string_truncate(controls->typed, 0)->len;
}

// False if the time ran out, or a signal came, first.
static bool wait_for_key(const Tui *tui, int timeout_ms, Key *key) {
    int kind = get_wch(&key->code);
    if (kind == ERR) {
        struct pollfd input = {STDIN_FILENO, POLLIN};
        struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
        ppoll(&input, 1, timeout_ms == FOREVER ? NULL : &timeout, &tui->waiting_mask);
        if (input.revents & (POLLHUP | POLLERR | POLLNVAL))
            told_to_stop = SIGHUP;
        kind = get_wch(&key->code);
    }
    key->is_function = kind == KEY_CODE_YES;
    return kind != ERR;
}

static void handle_key(Tui *tui, const Frame *frame, Key key) {
    Controls *controls = &tui->controls;
    controls->reveal = REVEAL_OVER;
    g_autofree char *input = keys_press(frame, key);
    if (input) {
        session_input(tui->session, input);
        take_screen(tui, true);
    }
    g_free(controls->understanding);
    controls->understanding = session_preview(tui->session, controls->typed->str);
}

static void step(Tui *tui) {
    Controls *controls = &tui->controls;
    g_auto(Frame) frame = frame_draw(canvas_new(COLS, LINES, tui->options.unicode), tui->screen, session_content(tui->session), controls);
    paint(&frame, tui->options.colour);
    gint64 waited_ms = (g_get_monotonic_time() - tui->drawn_at) / G_TIME_SPAN_MILLISECOND;
    int refresh_ms =
        tui->screen->refresh_ms > 0 ? (int)MAX(tui->screen->refresh_ms - waited_ms, 0) : FOREVER;
    Key key;
    if (wait_for_key(tui, controls->reveal != REVEAL_OVER ? REVEAL_PHASE_MS : refresh_ms, &key)) {
        handle_key(tui, &frame, key);
    } else if (controls->reveal != REVEAL_OVER) {
        controls->reveal--;
    } else if (refresh_ms != FOREVER) {
        session_tick(tui->session);
        take_screen(tui, false);
    }
}

bool tui_run(Session *session, TuiOptions options) {
    SCREEN *terminal = newterm(NULL, stdout, stdin);
    if (!terminal)
        return false;
    g_autoptr(GString) typed = g_string_new(NULL);
    Tui tui = {session, options, .controls.typed = typed};
    catch_signals(&tui.waiting_mask);
    set_up_terminal(options.colour);
    take_screen(&tui, true);
    while (!told_to_stop && !session_has_quit(session))
        step(&tui);
    endwin();
    delscreen(terminal);
    clearerr(
        stdout); // after a hang-up there is nobody to tell that the screen could not be restored
    screen_free(tui.screen);
    g_free(tui.controls.understanding);
    return true;
}
