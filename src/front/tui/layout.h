// One frame: a screen, and what the player is doing on it, laid out on a canvas.
#pragma once

#include "front/draw/canvas.h"
#include "screen/screen.h"

typedef enum { REVEAL_OVER, REVEAL_BOTH, REVEAL_OWN } RevealPhase;

typedef struct {
    unsigned code;
    gint64 at_ms;
} Press;

// The terminal's own state, which the middle layer knows nothing of.
typedef struct {
    int highlight;
    int digits; // the number typed so far, in a long list
    int scroll; // rows down a page, or (below 0) back up the log
    GString *typed;
    size_t caret;        // in bytes
    char *understanding; // of what is typed so far; may be NULL
    RevealPhase reveal;

    Press press, previous;
    Press chooser; // the key that led to this screen, as of when it was shown; zeroed by any other
} Controls;

typedef struct {
    Box box;
    int choice;          // or -1
    const char *command; // where it is not a choice
} Hotspot;

typedef struct {
    Canvas canvas;
    const Screen *screen;
    const Content *art;
    Controls *controls; // its scroll is kept within bounds
    GArray *places;     // a Box for each choice, with y counted in rows of choices
    GArray *hotspots;
    int caret_x, caret_y; // -1 without a prompt
} Frame;

// While a sentence can be typed, a shortcut's letter gives way to a function key: its own if it is
// one of the usual few, or else the next from F5 on. 0 if it need not.
static inline int shortcut_function_key(const Screen *screen, const Shortcut *shortcut) {
    static const char USUAL[] = "  hgr   q   b";
    int spare = 5;
    if (!screen->prompt || !g_ascii_isalpha(shortcut->key))
        return 0;
    if (strchr(USUAL, shortcut->key))
        return (int)(strchr(USUAL, shortcut->key) - USUAL);
    list_each(Shortcut, other, screen->shortcuts)
        spare += other < shortcut && g_ascii_isalpha(other->key) && !strchr(USUAL, other->key);
    return spare;
}

// The choice that Enter would take: the one whose key is all that is typed, or the highlighted one.
static inline int frame_pointed(const Frame *frame) {
    int keyed = screen_choice_keyed(frame->screen, frame->controls->typed->str);
    return keyed >= 0 ? keyed : frame->controls->highlight;
}
