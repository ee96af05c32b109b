// One frame: a screen, and what the player is doing on it, laid out on a canvas.
#pragma once

#include "front/draw/canvas.h"
#include "screen/screen.h"

typedef enum { REVEAL_OVER, REVEAL_BOTH, REVEAL_OWN } RevealPhase;

// The terminal's own state, which the middle layer knows nothing of.
typedef struct {
    int highlight;
    int digits; // the number typed so far, in a long list
    int scroll; // rows down a page, or (below 0) back up the log
    GString *typed;
    size_t caret;        // in bytes
    char *understanding; // of what is typed so far; may be NULL
    RevealPhase reveal;
} Controls;

typedef struct {
    Box box;
    int choice;          // or -1
    const char *command; // where it is not a choice
} Hotspot;

typedef struct {
    Canvas canvas;
    const Screen *screen;
    Controls *controls; // its scroll is kept within bounds
    GArray *hotspots;
    int choice_columns;
    int caret_x, caret_y; // -1 without a prompt
} Frame;

Frame frame_draw(const Screen *screen, Controls *controls, int width, int height, bool unicode);
void frame_clear(Frame *frame);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Frame, frame_clear)

// While a sentence can be typed, a shortcut's letter gives way to a function key. 0 if it need not.
static inline int shortcut_function_key(const Screen *screen, const Shortcut *shortcut) {
    static const char BY_NUMBER[] = "  hgrb  q";
    const char *place = screen->prompt ? strchr(BY_NUMBER, shortcut->key) : NULL;
    return place ? (int)(place - BY_NUMBER) : 0;
}

// The parts of a frame. Each draws at the bottom of a box, and returns the rows that it took.
int draw_choices(Frame *frame, Box box, bool as_grid);
int draw_aside(Frame *frame, Box box, bool with_label);

// The columns that the choices need as a list.
int choices_width(const Screen *screen);

// The two layouts, between the title and the keys.
void draw_arena(Frame *frame, Box box);
void draw_page(Frame *frame, Box box);

// Writes laid-out rows from the top of a box, as many as fit.
void draw_rows(Canvas *canvas, Box box, const GArray *rows, int first);
