// A grid of character cells. Drawing outside it is harmless, so any size will do.
#pragma once

#include "text/voice.h"

typedef struct {
    gunichar letter; // 0 for the second half of a wide one
    Tone tone;
    bool inverse;
} Cell;

typedef struct {
    int width, height;
    bool unicode; // whether the terminal can show more than ASCII
    Cell *cells;
} Canvas;

typedef struct {
    int x, y, width, height;
} Box;

enum { GUTTER = 2 };

// What is left of a box below its first rows.
static inline Box box_below(Box box, int rows) {
    return (Box){box.x, box.y + rows, box.width, box.height - rows};
}

Canvas canvas_new(int width, int height, bool unicode);
void canvas_clear(Canvas *canvas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Canvas, canvas_clear)

static inline Cell *canvas_at(const Canvas *canvas, int x, int y) {
    return &canvas->cells[y * canvas->width + x];
}

static inline const char *glyph(const Canvas *canvas, const char *unicode, const char *ascii) {
    return canvas->unicode ? unicode : ascii;
}

// Writes text, cut to `room` columns. Returns the columns used. NULL is empty.
int canvas_write(Canvas *canvas, int x, int y, int room, Tone tone, const char *text);

// Sets short lines side by side, on as many rows as they need, which it returns.
int canvas_flow(Canvas *canvas, Box box, const GArray *parts);

// Writes laid-out rows from the top of a box, as many as fit.
void canvas_rows(Canvas *canvas, Box box, const GArray *rows, int first);

void canvas_centre(Canvas *canvas, int centre, int y, Tone tone, const char *text);
void canvas_repeat(Canvas *canvas, int x, int y, int count, Tone tone, const char *letter);
void canvas_invert(Canvas *canvas, int x, int y, int count);

int text_width(const char *text);

// Breaks lines to a width. The result lives in the voice.
GArray *lines_laid_out(Voice *voice, const Line *lines, int count, int width);
