#include "front/tui/window.h"

void draw_window(Frame *frame, Box box, const Canvas *whole) {
    Canvas *canvas = &frame->canvas;
    int first = frame->controls->scroll =
        CLAMP(frame->controls->scroll, 0, MAX(whole->height - box.height, 0));
    for (int y = 0; y < MIN(box.height, whole->height) && box.x + box.width <= canvas->width; y++)
        memcpy(canvas_at(canvas, box.x, box.y + y), canvas_at(whole, 0, first + y),
               sizeof(Cell) * (size_t)box.width);
    const char *sign = glyph(canvas, " PgDn ↓", " PgDn v");
    if (first + box.height < whole->height)
        canvas_write(canvas, box.x + box.width - text_width(sign), box.y + box.height, box.width,
                     TONE_HEADING, sign);
}
