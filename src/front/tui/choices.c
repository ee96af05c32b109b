// The choices, and below them what the highlighted one or the typed sentence comes to.
#include "front/tui/frame.h"

enum { NUMBER_WIDTH = 4, DETAIL_GAP = 2, GRID_CELL_WIDTH = 26 };

static const char *short_label(const Choice *choice) {
    return choice->brief ? choice->brief : choice->label;
}

static int widest_label(const Screen *screen) {
    int width = 0;
    for (int i = 0; i < (int)screen->choices->len; i++)
        width = MAX(width, text_width(screen_choice_at(screen, i)->label));
    return width;
}

int choices_width(const Screen *screen) {
    int detail = 0;
    for (int i = 0; i < (int)screen->choices->len; i++)
        detail = MAX(detail, text_width(screen_choice_at(screen, i)->detail));
    return NUMBER_WIDTH + widest_label(screen) + DETAIL_GAP + detail;
}

static void draw_choice(Frame *frame, Box cell, int index, int label_width, bool brief) {
    Canvas *canvas = &frame->canvas;
    const Choice *choice = screen_choice_at(frame->screen, index);
    bool highlighted = index == frame->controls->highlight;
    canvas_write(canvas, cell.x, cell.y, NUMBER_WIDTH, choice->command ? TONE_OWN : TONE_NOTE,
                 format(frame->screen->voice, "%s%2d", highlighted ? ">" : " ", index + 1));
    int used = canvas_write(canvas, cell.x + NUMBER_WIDTH, cell.y, cell.width - NUMBER_WIDTH,
                            choice->command ? TONE_PLAIN : TONE_NOTE,
                            brief ? short_label(choice) : choice->label);
    int detail_x = NUMBER_WIDTH + label_width + DETAIL_GAP;
    if (!brief)
        canvas_write(canvas, cell.x + detail_x, cell.y, cell.width - detail_x, TONE_NOTE,
                     choice->detail);
    canvas_invert(canvas, cell.x + NUMBER_WIDTH - 1, cell.y,
                  highlighted ? MIN(used + 2, cell.width - NUMBER_WIDTH + 1) : 0);
    g_array_append_vals(frame->hotspots, &(Hotspot){cell, index}, 1);
}

int draw_choices(Frame *frame, Box box, bool as_grid) {
    const Screen *screen = frame->screen;
    int count = (int)screen->choices->len;
    int columns = frame->choice_columns = as_grid ? MAX(box.width / GRID_CELL_WIDTH, 1) : 1;
    int all_rows = (count + columns - 1) / columns;
    int rows = CLAMP(box.height, 0, all_rows);
    int first_row = CLAMP(frame->controls->highlight / columns - rows / 2, 0, all_rows - rows);
    int top = box.y + box.height - rows;
    int label_width = widest_label(screen);
    for (int i = first_row * columns; i < MIN(count, (first_row + rows) * columns); i++)
        draw_choice(frame,
                    (Box){box.x + i % columns * (box.width / columns),
                          top + i / columns - first_row, box.width / columns, 1},
                    i, label_width, as_grid);
    if (first_row > 0)
        canvas_write(&frame->canvas, box.x + box.width, top, 1, TONE_HEADING,
                     glyph(&frame->canvas, "↑", "^"));
    if (first_row + rows < all_rows)
        canvas_write(&frame->canvas, box.x + box.width, top + rows - 1, 1, TONE_HEADING,
                     glyph(&frame->canvas, "↓", "v"));
    return rows;
}

// Flows "answer result" pairs from the top of a box, and returns the rows that they need.
static int draw_preview(Frame *frame, Box box, const GArray *preview) {
    Canvas *canvas = &frame->canvas;
    int x = 0;
    int y = 0;
    for (unsigned i = 0; i < preview->len; i++) {
        const Line *line = &g_array_index(preview, Line, i);
        g_autofree char *text = g_strdelimit(g_strdup(line->text), "\t", ' ');
        if (x > 0 && x + text_width(text) > box.width) {
            x = 0;
            y++;
        }
        if (y < box.height)
            canvas_write(canvas, box.x + x, box.y + y, box.width - x, line->tone, text);
        x += text_width(text) + 2;
    }
    return y + 1;
}

int draw_aside(Frame *frame, Box box, bool with_label) {
    enum { PREVIEW_ROWS = 2 };
    const Screen *screen = frame->screen;
    const Controls *controls = frame->controls;
    const Choice *choice =
        screen->choices->len > 0 ? screen_choice_at(screen, controls->highlight) : NULL;
    g_autoptr(GArray) lines = lines_new();
    lines_add(lines, TONE_STORY, controls->understanding);
    if (lines->len == 0)
        lines_add(lines, screen->notice.tone, screen->notice.text);
    bool about_choice = lines->len == 0 && choice;
    if (about_choice && with_label && (choice->detail || choice->brief))
        lines_add(lines, TONE_PLAIN,
                  choice->detail ? format(screen->voice, "%s  [%s]", choice->label, choice->detail)
                                 : choice->label);

    g_autoptr(GArray) rows =
        lines_laid_out(screen->voice, (const Line *)lines->data, (int)lines->len, box.width);
    const GArray *preview =
        about_choice && choice->preview && choice->preview->len > 0 ? choice->preview : NULL;
    int needed =
        (int)rows->len +
        (preview ? MIN(draw_preview(frame, (Box){.width = box.width}, preview), PREVIEW_ROWS) : 0);
    // Some rows are kept even when idle, so that the choices do not jump about.
    int height = MIN(MAX(needed, screen->prompt ? PREVIEW_ROWS + with_label : 1), box.height);
    Box area = {box.x, box.y + box.height - height, box.width, height};
    draw_rows(&frame->canvas, area, rows, 0);
    if (preview)
        draw_preview(frame,
                     (Box){area.x, area.y + (int)rows->len, area.width, height - (int)rows->len},
                     preview);
    return height;
}
