#include "front/tui/keys.h"

#include "screen/session.h"

#include <ncurses.h>

enum { ESCAPE = 27, DELETE = 127, ERASE_LINE = 'U' - '@', SCROLL_ROWS = 5, DIGIT_CHOICES = 9 };

static char *choose(const Frame *frame, int index) {
    if (index < 0 || index >= (int)frame->screen->choices->len)
        return NULL;
    frame->controls->highlight = index;
    return g_strdup_printf("%d", index + 1);
}

static void move_highlight(const Frame *frame, int steps) {
    int count = (int)frame->screen->choices->len;
    if (count > 0)
        frame->controls->highlight = ((frame->controls->highlight + steps) % count + count) % count;
}

// To the choice above or below, and round from one end to the other.
static void move_highlight_by_row(const Frame *frame, int way) {
    const Box *places = (const Box *)(void *)frame->places->data;
    int count = (int)frame->places->len;
    if (count == 0)
        return;
    const Box *from = &places[frame->controls->highlight];
    int *at = &frame->controls->highlight;
    for (int i = 0; i < count && places[*at].y == from->y; i++)
        move_highlight(frame, way);
    int centre = from->x + from->width / 2;
    while (*at + way >= 0 && *at + way < count && places[*at + way].y == places[*at].y &&
           (way > 0 ? places[*at + 1].x <= centre : places[*at].x > centre))
        *at += way;
}

static void clear_typed(Controls *controls) {
    g_string_truncate(controls->typed, 0);
    controls->caret = 0;
}

static size_t step_caret(const Controls *controls, int way) {
    const char *text = controls->typed->str;
    const char *at = text + controls->caret;
    return way < 0 ? (at > text ? (size_t)(g_utf8_prev_char(at) - text) : 0)
                   : (*at ? (size_t)(g_utf8_next_char(at) - text) : controls->caret);
}

static void erase_to(Controls *controls, size_t other) {
    size_t from = MIN(controls->caret, other);
    g_string_erase(controls->typed, (gssize)from, (gssize)(MAX(controls->caret, other) - from));
    controls->caret = from;
}

// Composed at once, so that Backspace takes a whole syllable even from a Mac.
static void insert(Controls *controls, gunichar letter) {
    g_autoptr(GString) before = g_string_append_unichar(
        g_string_new_len(controls->typed->str, (gssize)controls->caret), letter);
    g_autofree char *composed = g_utf8_normalize(before->str, -1, G_NORMALIZE_NFC);
    erase_to(controls, 0);
    g_string_prepend(controls->typed, composed);
    controls->caret = strlen(composed);
}

static char *shortcut_for(const Screen *screen, gunichar cap, int function) {
    for (unsigned i = 0; i < screen->shortcuts->len; i++) {
        const Shortcut *shortcut = &g_array_index(screen->shortcuts, Shortcut, i);
        int number = shortcut_function_key(screen, shortcut);
        if (number > 0 ? function == number : (gunichar)shortcut->key == cap)
            return g_strdup(shortcut->command);
    }
    return NULL;
}

// In a long list a digit moves the highlight, and joins the one before it where that makes sense.
static char *press_digit(const Frame *frame, int digit) {
    Controls *controls = frame->controls;
    int count = (int)frame->screen->choices->len;
    if (count <= DIGIT_CHOICES)
        return choose(frame, digit - 1);
    int joined = controls->digits * 10 + digit;
    controls->digits = joined <= count ? joined : digit;
    controls->highlight = MAX(controls->digits - 1, 0);
    return controls->digits * 10 > count ? choose(frame, controls->highlight) : NULL;
}

static char *press_letter(const Frame *frame, gunichar letter) {
    Controls *controls = frame->controls;
    gunichar cap = key_cap(letter);
    if (controls->typed->len == 0) {
        char *command = shortcut_for(frame->screen, cap, 0);
        if (command)
            return command;
        if (cap >= '0' && cap <= '9' && frame->screen->choices->len > 0)
            return press_digit(frame, (int)(cap - '0'));
    }
    if (frame->screen->prompt && g_unichar_isprint(letter) &&
        controls->typed->len < MAX_INPUT_BYTES)
        insert(controls, letter);
    return NULL;
}

static char *press_enter(const Frame *frame) {
    Controls *controls = frame->controls;
    if (controls->typed->len == 0)
        return choose(frame, controls->highlight);
    char *sentence = g_strdup(controls->typed->str);
    clear_typed(controls);
    return sentence;
}

static char *press_sideways(const Frame *frame, int way) {
    if (frame->controls->typed->len > 0) {
        frame->controls->caret = step_caret(frame->controls, way);
        return NULL;
    }
    char *step = shortcut_for(frame->screen, way < 0 ? '<' : '>', 0);
    if (!step)
        move_highlight(frame, way);
    return step;
}

static char *click(const Frame *frame) {
    MEVENT event;
    if (getmouse(&event) != OK)
        return NULL;
    frame->controls->scroll += (event.bstate & BUTTON4_PRESSED)   ? -1
                               : (event.bstate & BUTTON5_PRESSED) ? 1
                                                                  : 0;
    for (unsigned i = 0; i < frame->hotspots->len && (event.bstate & BUTTON1_PRESSED); i++) {
        const Hotspot *spot = &g_array_index(frame->hotspots, Hotspot, i);
        if (event.y == spot->box.y && event.x >= spot->box.x &&
            event.x < spot->box.x + spot->box.width)
            return spot->command ? g_strdup(spot->command) : choose(frame, spot->choice);
    }
    return NULL;
}

static char *press_function(const Frame *frame, int code) {
    Controls *controls = frame->controls;
    switch (code) {
    case KEY_ENTER: return press_enter(frame);
    case KEY_MOUSE: return click(frame);
    case KEY_LEFT: return press_sideways(frame, -1);
    case KEY_RIGHT: return press_sideways(frame, 1);
    case KEY_UP: move_highlight_by_row(frame, -1); break;
    case KEY_DOWN: move_highlight_by_row(frame, 1); break;
    case KEY_PPAGE: controls->scroll -= SCROLL_ROWS; break;
    case KEY_NPAGE: controls->scroll += SCROLL_ROWS; break;
    case KEY_HOME: controls->caret = 0; break;
    case KEY_END: controls->caret = controls->typed->len; break;
    case KEY_BACKSPACE: erase_to(controls, step_caret(controls, -1)); break;
    case KEY_DC: erase_to(controls, step_caret(controls, 1)); break;
    default: return shortcut_for(frame->screen, 0, code - KEY_F0);
    }
    return NULL;
}

char *keys_press(const Frame *frame, Key key) {
    Controls *controls = frame->controls;
    if (key.is_function || !g_unichar_isdigit(key.code))
        controls->digits = 0;
    if (key.is_function)
        return press_function(frame, (int)key.code);
    switch (key.code) {
    case '\n':
    case '\r': return press_enter(frame);
    case '\b':
    case DELETE: return press_function(frame, KEY_BACKSPACE);
    case 'D' - '@': return controls->typed->len == 0 ? g_strdup("/quit") : NULL;
    case ESCAPE:
        if (controls->typed->len == 0)
            return g_strdup("/back");
        clear_typed(controls);
        return NULL;
    case ERASE_LINE: clear_typed(controls); return NULL;
    default: return g_unichar_validate(key.code) ? press_letter(frame, key.code) : NULL;
    }
}
