#include "front/draw/canvas.h"

Canvas canvas_new(int width, int height, bool unicode) {
    Canvas canvas = {MAX(width, 0), MAX(height, 0), unicode};
    canvas.cells = g_new(Cell, (size_t)canvas.width * (size_t)canvas.height + 1);
    for (int i = 0; i < canvas.width * canvas.height; i++)
        canvas.cells[i] = (Cell){' '};
    return canvas;
}

void canvas_clear(Canvas *canvas) { g_clear_pointer(&canvas->cells, g_free); }

static int letter_width(gunichar letter) {
    return g_unichar_iszerowidth(letter) || g_unichar_iscntrl(letter)
               ? 0
               : 1 + g_unichar_iswide(letter);
}

int text_width(const char *text) {
    int width = 0;
    for (; text && *text; text = g_utf8_next_char(text))
        width += letter_width(g_utf8_get_char(text));
    return width;
}

// Overwriting half of a wide letter blanks its other half.
static void put(Canvas *canvas, int x, int y, int width, Cell cell) {
    if (width == 0 || x < 0 || y < 0 || x + width > canvas->width || y >= canvas->height)
        return;
    Cell *at = canvas_at(canvas, x, y);
    if (x > 0 && at->letter == 0)
        at[-1].letter = ' ';
    if (x + width < canvas->width && at[width].letter == 0)
        at[width].letter = ' ';
    at[width - 1] = (Cell){0, cell.tone};
    at[0] = cell;
}

int canvas_write(Canvas *canvas, int x, int y, int room, Tone tone, const char *text) {
    bool cut = text_width(text) > room;
    int used = 0;
    for (; text && *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        if (used + letter_width(letter) > room - cut)
            break;
        put(canvas, x + used, y, letter_width(letter), (Cell){letter, tone});
        used += letter_width(letter);
    }
    if (cut && room > 0)
        put(canvas, x + used++, y, 1, (Cell){g_utf8_get_char(glyph(canvas, "…", "~")), tone});
    return used;
}

int canvas_flow(Canvas *canvas, Box box, const GArray *parts) {
    int x = 0;
    int y = 0;
    for (unsigned i = 0; i < parts->len; i++) {
        const Line *part = &g_array_index(parts, Line, i);
        if (x > 0 && x + text_width(part->text) > box.width) {
            x = 0;
            y++;
        }
        if (y < box.height)
            canvas_write(canvas, box.x + x, box.y + y, box.width - x, part->tone, part->text);
        x += text_width(part->text) + GUTTER;
    }
    return y + (parts->len > 0);
}

void canvas_rows(Canvas *canvas, Box box, const GArray *rows, int first) {
    for (int y = 0; y < box.height && first + y < (int)rows->len; y++) {
        const Line *row = &g_array_index(rows, Line, first + y);
        canvas_write(canvas, box.x, box.y + y, box.width, row->tone, row->text);
    }
}

void canvas_centre(Canvas *canvas, int centre, int y, Tone tone, const char *text) {
    canvas_write(canvas, MAX(centre - text_width(text) / 2, 0), y, canvas->width, tone, text);
}

void canvas_repeat(Canvas *canvas, int x, int y, int count, Tone tone, const char *letter) {
    for (int i = 0; i < count; i++)
        put(canvas, x + i, y, 1, (Cell){g_utf8_get_char(letter), tone});
}

void canvas_invert(Canvas *canvas, int x, int y, int count) {
    for (int at = MAX(x, 0); y >= 0 && y < canvas->height && at < MIN(x + count, canvas->width);
         at++)
        canvas_at(canvas, at, y)->inverse = true;
}

// Where to end a row: after the last whole word that fits, and never before the first letter.
static const char *row_end(const char *text, int width) {
    const char *last_space = NULL;
    const char *at = text;
    for (int used = 0; *at; at = g_utf8_next_char(at)) {
        last_space = *at == ' ' && at > text ? at : last_space;
        used += letter_width(g_utf8_get_char(at));
        if (used > width && at > text)
            return last_space ? last_space : at;
    }
    return at;
}

static void wrap(Voice *voice, Line line, int width, GArray *rows) {
    for (const char *text = line.text; *text; text += strspn(text, " ")) {
        const char *end = row_end(text, width);
        lines_add(rows, line.tone, format(voice, "%.*s", (int)(end - text), text));
        text = end;
    }
}

GArray *lines_laid_out(Voice *voice, const Line *lines, int count, int width) {
    GArray *rows = lines_new();
    for (int i = 0; i < count; i++)
        wrap(voice, lines[i], width, rows);
    return rows;
}
