// What the terminal sends, sorted into what the player meant: a key, or some text.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    KEYSTROKE_LETTER,   // or a control character
    KEYSTROKE_FUNCTION, // one of ncurses's KEY_ codes
    KEYSTROKE_TEXT,     // pasted, or too fast for single keys: it is never taken for hotkeys
} KeystrokeKind;

typedef struct {
    KeystrokeKind kind;
    unsigned code;
    char *text;   // on one line
    bool entered; // the text was a single line, and Enter followed it
} Keystroke;

// It starts out zeroed.
typedef struct {
    bool in_paste;
    gint64 flood_until; // the rest of a long unmarked paste may come until then
} Keyboard;

// Between these, the terminal marks what is pasted, and the keypad gives digits.
void keyboard_start(void);
void keyboard_stop(void);

// All that is waiting, as an array of Keystroke, which may be empty.
GArray *keyboard_read(Keyboard *keyboard);
