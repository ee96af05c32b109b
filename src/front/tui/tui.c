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
    Keyboard keyboard;
    sigset_t waiting_mask;
    gint64 drawn_at; // when the screen was taken, from which its refresh counts
} Tui;

static volatile sig_atomic_t told_to_stop, resumed;

static void note_stop(int signal_number) { told_to_stop = signal_number; }
static void note_resumption(int signal_number) { resumed = signal_number; }

// Signals get through only during the wait for a key, so none is missed just before it.
static void catch_signals(sigset_t *waiting_mask) {
    static const int STOPS[] = {SIGINT, SIGTERM, SIGHUP};
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    sigaddset(&held, SIGCONT);
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = note_resumption}, NULL);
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

// Whether the highlight can stay where it is. It never falls on something grave unbidden.
static bool keeps_highlight(const Screen *old, const Screen *screen, int highlight) {
    if (g_strcmp0(old->title, screen->title) != 0 || old->choices->len != screen->choices->len ||
        !old->prompt != !screen->prompt || screen->choices->len == 0)
        return false;
    return screen_choice_at(screen, highlight)->style != CHOICE_GRAVE ||
           screen_choice_at(old, highlight)->style == CHOICE_GRAVE;
}

static gint64 now_ms(void) { return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND; }

static int turn_shown(const Screen *screen) {
    const Block *block = screen_find(screen, BLOCK_BEATS);
    return block && block->beats.choice[OWN] ? block->beats.turn : 0;
}

static void take_screen(Tui *tui, bool after_input) {
    g_autoptr(Screen) old = tui->screen;
    Screen *screen = tui->screen = session_screen(tui->session);
    Controls *controls = &tui->controls;
    tui->drawn_at = now_ms();
    if (!old || !keeps_highlight(old, screen, controls->highlight))
        controls->highlight = screen->first_choice;
    if (screen->prompt)
        session_expect_sentence(tui->session);
    if (after_input)
        controls->scroll = controls->digits = 0;
    if (old && screen->animates && screen->log_id == old->log_id && screen->prompt &&
        turn_shown(screen) > turn_shown(old))
        controls->reveal = REVEAL_OWN;
    if (!screen->prompt || (after_input && screen->draft)) {
        g_string_assign(controls->typed, screen->prompt ? screen->draft : "");
        controls->caret = controls->typed->len;
    }
}

// Empty if the time ran out, or a signal came, first.
static GArray *wait_for_keys(Tui *tui, int timeout_ms) {
    GArray *keys = keyboard_read(&tui->keyboard);
    if (keys->len > 0)
        return keys;
    g_array_unref(keys);
    struct pollfd input = {STDIN_FILENO, POLLIN};
    struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    ppoll(&input, 1, timeout_ms == FOREVER ? NULL : &timeout, &tui->waiting_mask);
    // The shell that had the terminal meanwhile has stopped it from marking pastes.
    if (resumed)
        keyboard_start();
    resumed = 0;
    if (input.revents & (POLLHUP | POLLERR | POLLNVAL))
        told_to_stop = SIGHUP;
    return keyboard_read(&tui->keyboard);
}

static Frame lay_out(Tui *tui) {
    return frame_draw(canvas_new(COLS, LINES, tui->options.unicode), tui->screen,
                      session_content(tui->session), &tui->controls);
}

static void handle_key(Tui *tui, const Keystroke *key) {
    Controls *controls = &tui->controls;
    controls->reveal = REVEAL_OVER;
    controls->previous = controls->press;
    controls->press = (Press){key->entered ? '\r' : key->code, now_ms()};
    g_auto(Frame) frame = lay_out(tui);
    g_autofree char *input = keys_press(&frame, key);
    if (input) {
        session_input(tui->session, input);
        take_screen(tui, true);
        controls->chooser = (Press){controls->press.code, tui->drawn_at};
    } else if (controls->press.code != controls->chooser.code) {
        controls->chooser = (Press){0};
    }
    g_free(controls->understanding);
    controls->understanding = session_preview(tui->session, controls->typed->str);
}

static void step(Tui *tui) {
    Controls *controls = &tui->controls;
    g_auto(Frame) frame = lay_out(tui);
    paint(&frame, tui->options.colour);
    gint64 waited_ms = now_ms() - tui->drawn_at;
    int refresh_ms =
        tui->screen->refresh_ms > 0 ? (int)MAX(tui->screen->refresh_ms - waited_ms, 0) : FOREVER;
    g_autoptr(GArray) keys =
        wait_for_keys(tui, controls->reveal != REVEAL_OVER ? REVEAL_PHASE_MS : refresh_ms);
    list_each(Keystroke, key, keys)
        if (!session_has_quit(tui->session))
            handle_key(tui, key);
    if (keys->len > 0)
        return;
    if (controls->reveal != REVEAL_OVER) {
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
    keyboard_start();
    take_screen(&tui, true);
    while (!told_to_stop && !session_has_quit(session))
        step(&tui);
    keyboard_stop();
    endwin();
    delscreen(terminal);
    clearerr(
        stdout); // after a hang-up there is nobody to tell that the screen could not be restored
    screen_free(tui.screen);
    g_free(tui.controls.understanding);
    return true;
}
