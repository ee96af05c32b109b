#include "front/tui/frame.h"

#include "front/tui/arena.h"
#include "front/tui/page.h"

static void draw_title(Frame *frame) {
    Canvas *canvas = &frame->canvas;
    int status = text_width(frame->screen->status);
    canvas_write(canvas, 1, 0, canvas->width - status - 3, TONE_HEADING, frame->screen->title);
    canvas_write(canvas, canvas->width - status - 1, 0, status, TONE_PLAIN, frame->screen->status);
    canvas_invert(canvas, 0, 0, canvas->width);
}

static const char *key_name(const Screen *screen, const Shortcut *shortcut) {
    if (g_str_equal(shortcut->command, "/back"))
        return "Esc";
    if (shortcut_function_key(screen, shortcut) > 0)
        return format(screen->voice, "F%d", shortcut_function_key(screen, shortcut));
    return shortcut->key == '\t' ? "Tab" : format(screen->voice, "%c", shortcut->key);
}

static void draw_keys(Frame *frame, int y) {
    Canvas *canvas = &frame->canvas;
    int x = 1;
    int wanted = 0;
    list_each(Shortcut, shortcut, frame->screen->shortcuts)
        wanted += text_width(key_name(frame->screen, shortcut)) + 1 + text_width(shortcut->label) +
                  GUTTER;
    int gap = wanted > canvas->width ? 1 : GUTTER;
    for (unsigned i = 0; i < frame->screen->shortcuts->len; i++) {
        const Shortcut *shortcut = &g_array_index(frame->screen->shortcuts, Shortcut, i);
        int start = x;
        x += canvas_write(canvas, x, y, canvas->width - x, TONE_OWN,
                          key_name(frame->screen, shortcut)) +
             1;
        x += canvas_write(canvas, x, y, canvas->width - x, TONE_NOTE, shortcut->label);
        g_array_append_vals(frame->hotspots,
                            &(Hotspot){{start, y, x - start, 1}, -1, shortcut->command}, 1);
        x += gap;
    }
    Voice *voice = frame->screen->voice;
    if (frame->controls->digits > 0)
        canvas_write(canvas, x, y, canvas->width - x, TONE_STORY,
                     say(voice, "key.digits", "n", number(voice, frame->controls->digits)));
}

// A long line scrolls sideways, so that the caret stays in view.
static void draw_input(Frame *frame, int y) {
    enum { LEFT = 3 };
    Canvas *canvas = &frame->canvas;
    const Controls *controls = frame->controls;
    int room = canvas->width - LEFT - 2;
    g_autofree char *before = g_strndup(controls->typed->str, controls->caret);
    const char *visible = before;
    int width = text_width(before);
    for (; *visible && width > room; width = text_width(visible))
        visible = g_utf8_next_char(visible);
    canvas_write(canvas, 1, y, 1, TONE_HEADING, ">");
    if (controls->typed->len == 0)
        canvas_write(canvas, LEFT + 2, y, room - 2, TONE_NOTE, frame->screen->prompt);
    canvas_write(canvas, LEFT, y, room + 1, TONE_PLAIN, controls->typed->str + (visible - before));
    frame->caret_x = LEFT + width;
    frame->caret_y = y;
}

Frame frame_draw(Canvas canvas, const Screen *screen, const Content *art, Controls *controls) {
    Frame frame = {.canvas = canvas,
                   .screen = screen,
                   .art = art,
                   .controls = controls,
                   .places = g_array_new(FALSE, FALSE, sizeof(Box)),
                   .hotspots = g_array_new(FALSE, FALSE, sizeof(Hotspot)),
                   .caret_x = -1,
                   .caret_y = -1};
    int height = canvas.height;
    Box body = {1, 1, MAX(canvas.width - 2, 1), MAX(height - 2 - (screen->prompt != NULL), 0)};
    if (screen_find(screen, BLOCK_LANE) || screen_find(screen, BLOCK_PICTURE))
        draw_arena(&frame, body);
    else
        draw_page(&frame, body);
    draw_title(&frame);
    draw_keys(&frame, height - 1);
    if (screen->prompt)
        draw_input(&frame, height - 2);
    return frame;
}

void frame_clear(Frame *frame) {
    canvas_clear(&frame->canvas);
    g_clear_pointer(&frame->places, g_array_unref);
    g_clear_pointer(&frame->hotspots, g_array_unref);
}
