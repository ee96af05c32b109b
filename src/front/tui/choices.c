#include "front/tui/choices.h"

enum { KEY_WIDTH = 3, NUMBER_WIDTH = 4, TILE_WIDTH = 13, CELL_WIDTH = 26, SENTENCE_WIDTH = 38 };

static const char *full_label(Voice *voice, const Choice *choice) {
    return join(voice, choice->label, " ",
                choice->badge ? format(voice, "(%s)", choice->badge) : NULL);
}

static int widest_label(const Screen *screen) {
    int width = 0;
    list_each(Choice, choice, screen->choices)
        width = MAX(width, text_width(full_label(screen->voice, choice)));
    return width;
}

bool details_fit(const Screen *screen, int width) {
    int detail = 0;
    list_each(Choice, choice, screen->choices)
        detail = MAX(detail, text_width(choice->detail));
    return NUMBER_WIDTH + widest_label(screen) + GUTTER + detail <= width;
}

static bool begins_group(const Screen *screen, int index) {
    return index == 0 || g_strcmp0(screen_choice_at(screen, index)->group,
                                   screen_choice_at(screen, index - 1)->group) != 0;
}

int place_as_list(Frame *frame, int width) {
    int row = 0;
    g_array_set_size(frame->places, 0);
    for (int i = 0; i < (int)frame->screen->choices->len; i++) {
        row += begins_group(frame->screen, i) && screen_choice_at(frame->screen, i)->group_title;
        list_add(frame->places, Box, .y = row++, .width = width, .height = 1);
    }
    return row;
}

// A group with keys has a row of its own, or with `sentences` the rows that they need.
static int place_groups(Frame *frame, int width, bool sentences) {
    const Screen *screen = frame->screen;
    int count = (int)screen->choices->len;
    int row = 0;
    int whole = NUMBER_WIDTH + widest_label(screen);
    g_array_set_size(frame->places, 0);
    for (int first = 0, size; first < count; first += size) {
        const Choice *choice = screen_choice_at(screen, first);
        for (size = 1; first + size < count && !begins_group(screen, first + size);)
            size++;
        int columns = !choice->key ? width / (sentences ? MAX(whole, CELL_WIDTH) : CELL_WIDTH)
                      : sentences && !choice_is_switch(choice) ? width / SENTENCE_WIDTH
                                                               : MIN(size, width / TILE_WIDTH);
        int rows = (size - 1) / MAX(columns, 1) + 1;
        columns = choice->key ? (size - 1) / rows + 1 : MAX(columns, 1);
        for (int i = 0; i < size; i++)
            list_add(frame->places, Box, i % columns * (width / columns), row + i / columns,
                     width / columns, 1);
        row += rows;
    }
    return row;
}

int place_as_grid(Frame *frame, int width, int most_rows) {
    int rows = place_groups(frame, width, true);
    return rows <= most_rows ? rows : place_groups(frame, width, false);
}

// `detail_x` is where its detail goes, or 0 for nowhere.
static void draw_choice(Frame *frame, Box cell, int index, int detail_x) {
    Canvas *canvas = &frame->canvas;
    Voice *voice = frame->screen->voice;
    const Choice *choice = screen_choice_at(frame->screen, index);
    bool pointed = index == frame_pointed(frame);
    bool on = choice->style == CHOICE_ON;
    const char *mark = pointed ? ">" : " ";
    int indent = choice->key && detail_x == 0 ? KEY_WIDTH : NUMBER_WIDTH;
    int room = cell.width - indent;
    const char *label = full_label(voice, choice);
    if (choice->brief && (text_width(label) > room || cell.width < CELL_WIDTH))
        label = choice->brief;
    canvas_write(canvas, cell.x, cell.y, indent, choice->command ? TONE_OWN : TONE_NOTE,
                 choice->key ? format(voice, "%s%*c", mark, indent - 2, choice->key)
                             : format(voice, "%s%2d", mark, index + 1));
    // Colour is never the only sign of either.
    canvas_write(canvas, cell.x + indent - 1, cell.y, 1, on ? TONE_GOOD : TONE_NOTE,
                 on                 ? "*"
                 : !choice->command ? glyph(canvas, "×", "-")
                                    : NULL);
    int used = canvas_write(canvas, cell.x + indent, cell.y, room,
                            !choice->command                  ? TONE_NOTE
                            : on                              ? TONE_GOOD
                            : choice->style == CHOICE_PRIMARY ? TONE_HEADING
                                                              : TONE_PLAIN,
                            label);
    if (detail_x > 0)
        canvas_write(canvas, cell.x + detail_x, cell.y, cell.width - detail_x, TONE_NOTE,
                     choice->detail);
    canvas_invert(canvas, cell.x + indent - 1, cell.y, pointed ? MIN(used + 2, room + 1) : 0);
    list_add(frame->hotspots, Hotspot, .box = cell, .choice = index);
}

void draw_choices(Frame *frame, Box box) {
    const Screen *screen = frame->screen;
    const Box *places = (const Box *)(void *)frame->places->data;
    int count = (int)frame->places->len;
    if (count == 0 || box.height <= 0)
        return;
    int rows = places[count - 1].y + 1;
    int first =
        CLAMP(places[frame_pointed(frame)].y - box.height / 2, 0, MAX(rows - box.height, 0));
    int detail_x = NUMBER_WIDTH + widest_label(screen) + GUTTER;
    for (int i = 0; i < count; i++) {
        int y = places[i].y - first;
        bool listed = places[i].width == box.width;
        if (listed && y > 0 && y <= box.height && begins_group(screen, i))
            canvas_write(&frame->canvas, box.x, box.y + y - 1, box.width, TONE_STORY,
                         screen_choice_at(screen, i)->group_title);
        if (y >= 0 && y < box.height)
            draw_choice(frame, (Box){box.x + places[i].x, box.y + y, places[i].width, 1}, i,
                        listed ? detail_x : 0);
    }
    if (first > 0)
        canvas_write(&frame->canvas, box.x + box.width, box.y, 1, TONE_HEADING,
                     glyph(&frame->canvas, "↑", "^"));
    if (first + box.height < rows)
        canvas_write(&frame->canvas, box.x + box.width, box.y + box.height - 1, 1, TONE_HEADING,
                     glyph(&frame->canvas, "↓", "v"));
}

static void add_prospects(Voice *voice, const GArray *prospects, GArray *parts) {
    if (!prospects || prospects->len == 0)
        return;
    lines_add(parts, TONE_PLAIN, word(voice, "prospect.title"));
    list_each(Prospect, prospect, prospects)
        lines_add(parts, prospect->tone,
                  format(voice, prospect->cs ? "%s %d/%d %+dCS" : "%s %d/%d", prospect->answer,
                         prospect->dealt, prospect->taken, prospect->cs));
}

int draw_aside(Frame *frame, Box box, bool with_label) {
    enum { PROSPECT_ROWS = 2 };
    const Screen *screen = frame->screen;
    Voice *voice = screen->voice;
    g_autoptr(GArray) lines = lines_new();
    g_autoptr(GArray) prospects = lines_new();
    if (screen_choice_keyed(screen, frame->controls->typed->str) < 0) {
        lines_add(lines, TONE_STORY, frame->controls->understanding);
        lines_add(lines, screen->notice.tone, lines->len == 0 ? screen->notice.text : NULL);
    }
    if (lines->len == 0 && screen->choices->len > 0) {
        const Choice *choice = screen_choice_at(screen, frame_pointed(frame));
        if (with_label && (choice->detail || choice->brief))
            lines_add(lines, TONE_PLAIN,
                      join(voice, choice->label, "  ",
                           choice->detail ? format(voice, "[%s]", choice->detail) : NULL));
        lines_add(lines, TONE_STORY, choice->about);
        add_prospects(voice, choice->prospects, prospects);
    }

    g_autoptr(GArray) rows =
        lines_laid_out(voice, (const Line *)lines->data, (int)lines->len, box.width);
    int needed = canvas_flow(&frame->canvas, (Box){.width = box.width}, prospects);
    needed = (int)rows->len + MIN(needed, PROSPECT_ROWS);
    // Some rows are kept even when idle, so that the choices do not jump about.
    int height = MIN(MAX(needed, screen->prompt ? PROSPECT_ROWS + with_label : 1), box.height);
    Box area = box_below(box, box.height - height);
    canvas_rows(&frame->canvas, area, rows, 0);
    canvas_flow(&frame->canvas, box_below(area, (int)rows->len), prospects);
    return height;
}
