#include "front/tui/keys.h"

#include "screen/session.h"

#include <ncurses.h>

enum { ESCAPE = 27, DELETE = 127, ERASE_LINE = 'U' - '@', SCROLL_ROWS = 5, DIGIT_CHOICES = 9 };

// A key that is pressed twice or held has one effect, and so has a number with Enter after it.
static bool is_accident(const Controls *controls, const Choice *choice) {
    enum { HELD_MS = 60, DOUBLED_MS = 250, UNREAD_MS = 700 };
    Press press = controls->press;
    gint64 shown_for = press.at_ms - controls->chooser.at_ms;
    if (press.code == '\r' && g_unichar_isdigit(controls->chooser.code))
        return shown_for < UNREAD_MS;
    if (press.code != controls->chooser.code || choice_is_switch(choice))
        return false;
    return press.at_ms - controls->previous.at_ms < HELD_MS ||
           shown_for < (choice->style == CHOICE_GRAVE ? UNREAD_MS : DOUBLED_MS);
}

static char *choose(const Frame *frame, int index) {
    if (index < 0 || index >= (int)frame->screen->choices->len)
        return NULL;
    const Choice *choice = screen_choice_at(frame->screen, index);
    if (is_accident(frame->controls, choice))
        return NULL;
    // A switch is thrown to see what it does to the highlighted choice, which Enter may then take.
    if (choice_is_switch(choice) && choice->key)
        frame->controls->press.code = 0;
    else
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
static void insert(Controls *controls, const char *text) {
    if (controls->typed->len >= MAX_INPUT_BYTES)
        return;
    g_autoptr(GString) before =
        g_string_append(g_string_new_len(controls->typed->str, (gssize)controls->caret), text);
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
    if (digit > 0 && digit <= count && screen_choice_at(frame->screen, digit - 1)->key)
        return NULL;
    if (count <= DIGIT_CHOICES || screen_choice_at(frame->screen, DIGIT_CHOICES)->key)
        return choose(frame, digit - 1);
    int joined = controls->digits * 10 + digit;
    controls->digits = joined <= count ? joined : digit;
    controls->highlight = MAX(controls->digits - 1, 0);
    return controls->digits * 10 > count ? choose(frame, controls->highlight) : NULL;
}

// Where a sentence can be typed, a letter may be its first, so it chooses only once Enter follows.
static char *press_letter(const Frame *frame, gunichar letter) {
    const Screen *screen = frame->screen;
    char text[8] = {0};
    g_unichar_to_utf8(letter, text);
    gunichar cap = key_cap(letter);
    int keyed = screen_choice_keyed(screen, text);
    if (frame->controls->typed->len == 0) {
        if (keyed >= 0 && !(screen->prompt && g_unichar_isalpha(cap)))
            return choose(frame, keyed);
        char *command = shortcut_for(screen, cap, 0);
        if (command)
            return command;
        if (cap >= '0' && cap <= '9' && screen->choices->len > 0)
            return press_digit(frame, (int)(cap - '0'));
    }
    if (screen->prompt && g_unichar_isprint(letter))
        insert(frame->controls, text);
    return NULL;
}

static char *press_enter(const Frame *frame) {
    Controls *controls = frame->controls;
    int keyed = screen_choice_keyed(frame->screen, controls->typed->str);
    if (controls->typed->len == 0)
        return choose(frame, controls->highlight);
    char *input = keyed >= 0 ? g_strdup_printf("%d", keyed + 1) : g_strdup(controls->typed->str);
    clear_typed(controls);
    return input;
}

// Where nothing can be typed, a number with its Enter is the only text that means anything.
static char *take_text(const Frame *frame, const Keystroke *key) {
    bool is_number = g_ascii_string_to_unsigned(key->text, 10, 1, G_MAXINT, NULL, NULL);
    if (!frame->screen->prompt)
        return key->entered && is_number ? g_strdup(key->text) : NULL;
    insert(frame->controls, key->text);
    return key->entered ? press_enter(frame) : NULL;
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

char *keys_press(const Frame *frame, const Keystroke *key) {
    Controls *controls = frame->controls;
    if (key->kind != KEYSTROKE_LETTER || !g_unichar_isdigit(key->code))
        controls->digits = 0;
    if (key->kind == KEYSTROKE_TEXT)
        return take_text(frame, key);
    if (key->kind == KEYSTROKE_FUNCTION)
        return press_function(frame, (int)key->code);
    switch (key->code) {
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
    default: return g_unichar_validate(key->code) ? press_letter(frame, key->code) : NULL;
    }
}
