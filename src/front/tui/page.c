#include "front/tui/page.h"

#include "front/draw/blocks.h"
#include "front/tui/choices.h"
#include "front/tui/window.h"

enum { WIDEST_PAGE = 110, LEAST_CHOICE_ROWS = 3 };

static const char *const LOGO[] = {
    "  o_.      ___       _       _      ._o  ", " /|       | __| ___ (_) _ _ | |_      |\\ ",
    " / >      | _| / -_)| || ' \\|  _|    < \\ ", "          |_|  \\___||_||_||_|\\__|        "};

// Returns the rows that it needs. A canvas of no height only measures.
static int draw_body(Canvas *canvas, const Screen *screen, bool logo) {
    int y = 0;
    for (size_t i = 0; logo && i < G_N_ELEMENTS(LOGO); i++)
        canvas_write(canvas, 0, y++, canvas->width, TONE_OWN, LOGO[i]);
    for (unsigned i = 0; i < screen->blocks->len; i++) {
        y += y > 0;
        y += draw_block(canvas, (Box){0, y, canvas->width, canvas->height - y}, screen->voice,
                        screen_block_at(screen, i), false);
    }
    return y;
}

void draw_page(Frame *frame, Box box) {
    int margin = MAX(box.width - WIDEST_PAGE, 0) / 2;
    box = (Box){box.x + margin, box.y + 1, box.width - 2 * margin, box.height - 1};
    g_auto(Canvas) ruler = canvas_new(box.width, 0, false);
    int choices = place_as_list(frame, box.width);
    box.height -= draw_aside(frame, box, !details_fit(frame->screen, box.width));
    bool logo = g_str_equal(frame->screen->scene, "menu") &&
                draw_body(&ruler, frame->screen, true) + choices < box.height;
    int body_rows = draw_body(&ruler, frame->screen, logo);

    int choice_rows =
        MIN(choices, MAX(box.height - body_rows - (body_rows > 0), LEAST_CHOICE_ROWS));
    int window_rows = CLAMP(box.height - choice_rows - 1, 0, body_rows);
    g_auto(Canvas) body = canvas_new(box.width, body_rows, frame->canvas.unicode);
    draw_body(&body, frame->screen, logo);
    draw_window(frame, (Box){box.x, box.y, box.width, window_rows}, &body);
    draw_choices(frame,
                 (Box){box.x, box.y + window_rows + (window_rows > 0), box.width, choice_rows});
}
