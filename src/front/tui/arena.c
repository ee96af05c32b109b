// The layout of a duel or an adventure: the fighters, the picture, the log, and the choices.
#include "front/draw/pictures.h"
#include "front/tui/frame.h"

enum {
    ROOMY_ROWS = 34,
    FIGHTER_ROWS = 5,
    GRID_ROWS = 4,
    LIST_ROWS = 12,
    GUTTER = 3,
    WIDEST_LANE = 110
};

static void draw_rule(Frame *frame, Box box, const char *caption) {
    canvas_repeat(&frame->canvas, box.x, box.y, box.width, TONE_NOTE,
                  glyph(&frame->canvas, "─", "-"));
    if (caption)
        canvas_write(&frame->canvas, box.x + 2, box.y, box.width - 4, TONE_PLAIN,
                     format(frame->screen->voice, " %s ", caption));
}

static int draw_fighters(Frame *frame, Box box, bool roomy) {
    int half = MIN((box.width - GUTTER) / 2, WIDEST_LANE / 2 - GUTTER);
    int rows = MIN(frame->screen->lane.shown ? FIGHTER_ROWS + 2 * roomy : FIGHTER_ROWS - 1 + roomy,
                   box.height);
    for (int party = 0; party < PARTIES; party++) {
        const Panel *panel = screen_find(frame->screen, party == OWN ? ROLE_OWN : ROLE_ENEMY);
        if (panel)
            draw_panel(&frame->canvas,
                       (Box){party == OWN ? box.x : box.x + box.width - half, box.y, half, rows},
                       frame->screen->voice, panel, !roomy);
    }
    return rows;
}

static int draw_picture(Frame *frame, Box box, bool roomy) {
    const Screen *screen = frame->screen;
    if (!screen->lane.shown) {
        draw_fight(&frame->canvas, box, &screen->fight);
        draw_rule(frame, (Box){box.x, box.y + ART_ROWS, box.width}, screen->fight.caption);
        return ART_ROWS + 1;
    }
    box.height = roomy ? TALL_LANE_ROWS : LANE_ROWS - !screen->lane.has_towers;
    draw_lane(&frame->canvas, box, &screen->lane);
    return box.height;
}

// Returns the width that is left for the log.
static int draw_side(Frame *frame, Box box) {
    const Screen *screen = frame->screen;
    if (!screen_find(screen, ROLE_SIDE) && screen->graph->len == 0)
        return box.width;
    int columns = screen_find(screen, ROLE_EXTRA) && box.width > WIDEST_LANE ? 2 : 1;
    int width = columns == 2 ? box.width * 3 / 10 : box.width * 2 / 5;
    int left = box.width - columns * (width + GUTTER);
    Box column = {box.x + left + GUTTER, box.y, width, box.height};
    if (screen->graph->len > 0)
        draw_graph(&frame->canvas,
                   (Box){column.x, column.y, width, MIN(box.height, 2 * GRAPH_ROWS)}, screen);
    for (unsigned i = 0; i < screen->panels->len; i++) {
        const Panel *panel = g_ptr_array_index(screen->panels, i);
        if (panel->role != ROLE_SIDE && panel->role != ROLE_EXTRA)
            continue;
        int needed = draw_panel(&frame->canvas, (Box){.width = width}, screen->voice, panel, false);
        if (needed > column.height && column.y > box.y && --columns > 0)
            column = (Box){column.x + width + GUTTER, box.y, width, box.height};
        if (panel->role == ROLE_EXTRA && column.height < MIN(needed, FIGHTER_ROWS))
            continue;
        draw_panel(&frame->canvas, column, screen->voice, panel, false);
        column.y += needed + 1;
        column.height -= needed + 1;
    }
    return left;
}

static void draw_log(Frame *frame, Box box) {
    enum { RECENT_LINES = 300 };
    const Screen *screen = frame->screen;
    // Only as much is laid out as can be in view.
    int count = MIN(screen->log_count,
                    MAX(box.height, 0) + MIN(-MIN(frame->controls->scroll, 0), RECENT_LINES));
    g_autoptr(GArray) rows =
        lines_laid_out(screen->voice, screen->log + screen->log_count - count, count, box.width);
    int last_page = MAX((int)rows->len - box.height, 0);
    frame->controls->scroll = CLAMP(frame->controls->scroll, -last_page, 0);
    draw_rows(&frame->canvas, box, rows, last_page + frame->controls->scroll);
}

static void draw_reveal(Frame *frame, Box box) {
    const Reveal *reveal = &frame->screen->reveal;
    Voice *voice = frame->screen->voice;
    bool both = frame->controls->reveal == REVEAL_BOTH;
    int centre = box.x + box.width / 2;
    int y = box.y + box.height / 2;
    const char *own = format(voice, "  %s  ", reveal->choice[OWN]);
    const char *enemy = format(voice, "  %s  ", both ? reveal->choice[ENEMY] : "? ? ?");
    canvas_write(&frame->canvas, centre - 3 - text_width(own), y, box.width, TONE_OWN, own);
    canvas_invert(&frame->canvas, centre - 3 - text_width(own), y, text_width(own));
    canvas_write(&frame->canvas, centre - 1, y, 2, both ? reveal->tone : TONE_PLAIN,
                 !both || reveal->tone == TONE_PLAIN ? "vs"
                 : reveal->tone == TONE_GOOD         ? ">>"
                                                     : "<<");
    canvas_invert(
        &frame->canvas, centre + 3, y,
        canvas_write(&frame->canvas, centre + 3, y, box.width / 2 - 3, TONE_ENEMY, enemy));
}

static void draw_middle(Frame *frame, Box box) {
    const Panel *main = screen_find(frame->screen, ROLE_MAIN);
    if (frame->controls->reveal != REVEAL_OVER) {
        draw_reveal(frame, box);
        return;
    }
    if (main) {
        int rows = MIN(draw_panel(&frame->canvas, (Box){.width = box.width}, frame->screen->voice,
                                  main, false),
                       box.height);
        box.height -= rows;
        draw_panel(&frame->canvas, (Box){box.x, box.y + box.height, box.width, rows},
                   frame->screen->voice, main, false);
    }
    box.width = draw_side(frame, box);
    draw_log(frame, box);
}

void draw_arena(Frame *frame, Box box) {
    const Screen *screen = frame->screen;
    bool roomy = box.height >= ROOMY_ROWS;
    bool as_grid = !roomy || !screen->prompt;
    box.height -= draw_aside(frame, box, as_grid);
    int most = MIN(roomy ? LIST_ROWS : GRID_ROWS, box.height);
    box.height -=
        draw_choices(frame, (Box){box.x, box.y + box.height - most, box.width, most}, as_grid) + 1;
    draw_rule(frame, (Box){box.x, box.y + box.height, box.width},
              screen->prompt
                  ? join(screen->voice, screen->lane.caption, " | ", screen->preview_title)
                  : screen->lane.caption);

    int margin = MAX(box.width - WIDEST_LANE, 0) / 2;
    Box stage = {box.x + margin, box.y + roomy, box.width - 2 * margin, box.height};
    stage.y += draw_fighters(frame, stage, roomy);
    if (box.y + box.height - stage.y > LANE_ROWS)
        stage.y += draw_picture(frame, stage, roomy) + roomy;
    draw_middle(frame, (Box){box.x, stage.y, box.width, MAX(box.y + box.height - stage.y, 0)});
}
