#include "front/tui/keyboard.h"

#include "screen/session.h"

#include <ncurses.h>

enum {
    ESCAPE = 27,
    FLOOD_GAP_US = 50000,
    PASTE_BEGINS = KEY_MAX + 1,
    PASTE_ENDS,
    KEYPAD // and then the character on the key
};

static void tell_terminal(const char *sequence) {
    fputs(sequence, stdout);
    fflush(stdout);
}

void keyboard_start(void) {
    static const char SENT[] = "pqrstuvwxyjklmnoM";
    static const char MEANT[] = "0123456789*+,-./\r";
    for (int i = 0; SENT[i]; i++) {
        const char sequence[] = {ESCAPE, 'O', SENT[i], '\0'};
        define_key(sequence, KEYPAD + MEANT[i]);
    }
    define_key("\033[200~", PASTE_BEGINS);
    define_key("\033[201~", PASTE_ENDS);
    tell_terminal("\033[?2004h");
}

void keyboard_stop(void) { tell_terminal("\033[?2004l"); }

static bool read_key(Keystroke *key) {
    int kind = get_wch(&key->code);
    bool keypad = kind == KEY_CODE_YES && key->code >= KEYPAD && key->code < KEYPAD + 128;
    key->kind = kind == KEY_CODE_YES && !keypad ? KEYSTROKE_FUNCTION : KEYSTROKE_LETTER;
    key->code -= keypad ? KEYPAD : 0;
    return kind != ERR;
}

// After an Esc. With more behind it, it began Alt and a key, or a sequence that ncurses does not
// know: that is skipped whole, since its parts would each do something. Returns whether it stood
// alone.
static bool escape_stands_alone(void) {
    Keystroke next = {0};
    if (!read_key(&next))
        return true;
    if (next.code == ESCAPE)
        return unget_wch(ESCAPE) == OK;
    if (next.code == '[' || next.code == 'O')
        while (read_key(&next) && (next.code < '@' || next.code == '[')) {
        }
    return false;
}

static bool is_text(Keystroke key) {
    return key.kind == KEYSTROKE_LETTER && g_unichar_validate(key.code) &&
           (!g_unichar_iscntrl(key.code) || g_unichar_isspace(key.code));
}

// Turns the characters that came together into one keystroke.
static void end_run(Keyboard *keyboard, GString *run, GArray *strokes) {
    if (run->len == 0)
        return;
    gint64 now = g_get_monotonic_time();
    size_t line = strcspn(run->str, "\r\n");
    bool ends_line = line < run->len && strspn(run->str + line, "\r\n") == run->len - line;
    bool flood = now < keyboard->flood_until || (line < run->len && !ends_line);
    bool pasted = keyboard->in_paste || flood;
    Keystroke stroke = {.code = g_utf8_get_char(run->str)};
    if (pasted || (line > 0 && g_utf8_strlen(run->str, -1) > 1)) {
        g_string_truncate(run, ends_line ? line : run->len);
        stroke = (Keystroke){.kind = KEYSTROKE_TEXT,
                             .text = text_made_safe(run->str),
                             .entered = ends_line && !pasted};
    }
    keyboard->flood_until = flood ? now + FLOOD_GAP_US : 0;
    g_array_append_val(strokes, stroke);
    g_string_truncate(run, 0);
}

static void keystroke_clear(void *stroke) { g_free(((Keystroke *)stroke)->text); }

GArray *keyboard_read(Keyboard *keyboard) {
    GArray *strokes = g_array_new(FALSE, FALSE, sizeof(Keystroke));
    g_autoptr(GString) run = g_string_new(NULL);
    g_array_set_clear_func(strokes, keystroke_clear);
    for (Keystroke key = {0}; read_key(&key);) {
        bool is_function = key.kind == KEYSTROKE_FUNCTION;
        if (is_text(key)) {
            if (run->len < MAX_INPUT_BYTES)
                g_string_append_unichar(run, key.code);
            continue;
        }
        end_run(keyboard, run, strokes);
        if (is_function && (key.code == PASTE_BEGINS || key.code == PASTE_ENDS))
            keyboard->in_paste = key.code == PASTE_BEGINS;
        else if (!keyboard->in_paste && (key.code != ESCAPE || escape_stands_alone()))
            g_array_append_val(strokes, key);
    }
    end_run(keyboard, run, strokes);
    return strokes;
}
