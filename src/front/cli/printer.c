#include "front/cli/printer.h"

#include "front/cli/console.h"
#include "front/draw/pictures.h"

enum { WIDEST = 79 };

static Canvas strip(int rows) {
    return canvas_new(MIN(console_width() - 1, WIDEST), rows, console_has_unicode());
}

static Box whole(const Canvas *canvas) { return (Box){0, 0, canvas->width, canvas->height}; }

void print_new_log(Printer *printer, const Screen *screen) {
    if (!screen->log)
        return;
    int end = screen->log_first + screen->log_count;
    int first = screen->log_id == printer->log_id ? printer->log_printed : 0;
    // After a step back, the turn that is now the last is told again.
    if (first > end)
        for (first = end;
             first > 0 &&
             (first == end || screen->log[first - screen->log_first].tone != TONE_HEADING);)
            first--;
    for (int i = MAX(first - screen->log_first, 0); i < screen->log_count; i++) {
        if (screen->log[i].tone == TONE_HEADING)
            print_line(TONE_PLAIN, "");
        print_lines(screen->voice, &screen->log[i], 1);
    }
    *printer = (Printer){screen->log_id, end};
}

// A fighter is one line of figures, which reads better aloud than bars do.
static void print_fighter(Voice *voice, const Panel *panel) {
    const char *figures = NULL;
    const char *notes = NULL;
    for (unsigned i = 0; i < panel->gauges->len; i++) {
        const Gauge *gauge = &g_array_index(panel->gauges, Gauge, i);
        figures = join(voice, figures, "  ", join(voice, gauge->label, " ", gauge->text));
    }
    for (unsigned i = 0; i < panel->lines->len; i++)
        notes = join(voice, notes, " | ", g_array_index(panel->lines, Line, i).text);
    print_line(panel->role == ROLE_OWN ? TONE_OWN : TONE_ENEMY,
               join(voice, panel->title, ":  ", figures));
    if (notes)
        print_line(TONE_NOTE, format(voice, "    %s", notes));
}

void print_panel(Voice *voice, const Panel *panel) {
    Panel gauges_alone = {.title = panel->title, .gauges = panel->gauges, .lines = lines_new()};
    g_auto(Canvas) canvas = strip((int)panel->gauges->len + 1);
    draw_panel(&canvas, whole(&canvas), voice, &gauges_alone, false);
    g_array_unref(gauges_alone.lines);
    print_canvas(&canvas);
    print_lines(voice, (const Line *)panel->lines->data, (int)panel->lines->len);
}

static void print_pictures(const Screen *screen) {
    if (screen->lane.has_towers) {
        g_auto(Canvas) canvas = strip(LANE_ROWS);
        draw_lane(&canvas, whole(&canvas), &screen->lane);
        print_canvas(&canvas);
        print_line(TONE_PLAIN, screen->lane.caption);
    }
    if (screen->graph->len > 0) {
        g_auto(Canvas) canvas = strip(GRAPH_ROWS);
        draw_graph(&canvas, whole(&canvas), screen);
        print_canvas(&canvas);
    }
}

void print_situation(const Screen *screen) {
    if (screen->title) {
        print_line(TONE_PLAIN, "");
        print_line(TONE_HEADING, format(screen->voice, "== %s ==",
                                        join(screen->voice, screen->title, " | ", screen->status)));
    }
    print_pictures(screen);
    for (unsigned i = 0; i < screen->panels->len; i++) {
        const Panel *panel = g_ptr_array_index(screen->panels, i);
        if (panel->role == ROLE_OWN || panel->role == ROLE_ENEMY) {
            print_fighter(screen->voice, panel);
        } else if (panel->role != ROLE_EXTRA) {
            print_line(TONE_PLAIN, "");
            print_panel(screen->voice, panel);
        }
    }
}

void print_choices(const Screen *screen) {
    Voice *voice = screen->voice;
    print_line(TONE_PLAIN, "");
    for (int i = 0; i < (int)screen->choices->len; i++) {
        const Choice *choice = screen_choice_at(screen, i);
        print_line(choice->command ? TONE_PLAIN : TONE_NOTE,
                   format(voice, choice->detail ? "%2d. %s  [%s]" : "%2d. %s%s", i + 1,
                          choice->label, choice->detail ? choice->detail : ""));
    }
    const char *commands = NULL;
    for (unsigned i = 0; i < screen->shortcuts->len; i++)
        commands =
            join(voice, commands, " ", g_array_index(screen->shortcuts, Shortcut, i).command);
    print_line(TONE_NOTE, join(voice, screen->prompt, "  ", commands));
}
