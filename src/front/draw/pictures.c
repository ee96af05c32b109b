#include "front/draw/pictures.h"

#include "core/duel/state.h"

void draw_gauge(Canvas *canvas, Box box, const Gauge *gauge, int label_width, int text_width) {
    int left = box.x + label_width + 1;
    int length = box.width - label_width - text_width - 2;
    int filled = (int)(((int64_t)gauge->value * length + gauge->max - 1) / gauge->max);
    canvas_write(canvas, box.x, box.y, label_width, TONE_PLAIN, gauge->label);
    canvas_repeat(canvas, left, box.y, length, TONE_NOTE, glyph(canvas, "░", "."));
    canvas_repeat(canvas, left, box.y, filled, gauge->tone, glyph(canvas, "█", "#"));
    if (gauge->mark > 0 && length > 0)
        canvas_write(canvas, left + (int)((int64_t)gauge->mark * (length - 1) / gauge->max), box.y,
                     1, TONE_HEADING, glyph(canvas, "┃", "|"));
    canvas_write(canvas, left + MAX(length, 0) + 1, box.y, text_width, TONE_PLAIN, gauge->text);
}

static int draw_gauges(Canvas *canvas, Box box, const GArray *all, bool tight) {
    enum { WIDEST = 60 };
    const Gauge *gauges = &g_array_index(all, Gauge, 0);
    int count = (int)all->len;
    int whole_rows = tight && count > 2 ? 1 : count;
    int labels = 0;
    int texts = 0;
    box.width = MIN(box.width, WIDEST);
    for (int i = 0; i < whole_rows; i++) {
        labels = MAX(labels, text_width(gauges[i].label));
        texts = MAX(texts, text_width(gauges[i].text));
    }
    for (int i = 0; i < MIN(whole_rows, box.height); i++)
        draw_gauge(canvas, (Box){box.x, box.y + i, box.width}, &gauges[i], labels, texts);
    for (int i = whole_rows; i < count && box.height > 1; i++) {
        int share = (box.width + 1) / (count - 1);
        draw_gauge(canvas, (Box){box.x + (i - 1) * share, box.y + 1, share - 1}, &gauges[i],
                   text_width(gauges[i].label), text_width(gauges[i].text));
    }
    return whole_rows + (whole_rows < count);
}

int draw_panel(Canvas *canvas, Box box, Voice *voice, const Panel *panel, bool tight) {
    int used = panel->title != NULL;
    if (box.height > 0)
        canvas_write(canvas, box.x, box.y, box.width, TONE_HEADING, panel->title);
    if (panel->gauges->len > 0)
        used += draw_gauges(canvas, (Box){box.x, box.y + used, box.width, box.height - used},
                            panel->gauges, tight);
    g_autoptr(GArray) rows =
        lines_laid_out(voice, (const Line *)panel->lines->data, (int)panel->lines->len, box.width);
    for (unsigned i = 0; i < rows->len; i++, used++)
        if (used < box.height)
            canvas_write(canvas, box.x, box.y + used, box.width, g_array_index(rows, Line, i).tone,
                         g_array_index(rows, Line, i).text);
    return used;
}

static const Tone PARTY_TONES[PARTIES] = {TONE_OWN, TONE_ENEMY};

static int cell_centre(Box box, int cell) {
    return box.x + box.width * (2 * cell + 1) / (2 * LANE_CELLS);
}

static void draw_ground(Canvas *canvas, Box box, const LanePicture *lane) {
    enum { MOST_MINIONS = 6 };
    int y = box.y + box.height - 1;
    int front = cell_centre(box, lane->wave_cell);
    canvas_repeat(canvas, box.x, y, box.width, TONE_NOTE, glyph(canvas, "─", "-"));
    for (int cell = 1; lane->has_towers && cell < LANE_CELLS; cell++)
        canvas_write(canvas, box.x + box.width * cell / LANE_CELLS, y, 1, TONE_NOTE,
                     glyph(canvas, "┴", "+"));
    for (int party = 0; party < PARTIES; party++) {
        int minions = MIN(lane->party[party].minions, MOST_MINIONS);
        canvas_repeat(canvas, party == OWN ? front - minions : front + 1, y, minions,
                      PARTY_TONES[party],
                      party == OWN ? glyph(canvas, "●", "o") : glyph(canvas, "◆", "x"));
        g_autofree char *tower =
            g_strdup_printf("%s%d%%", glyph(canvas, "♜ ", "T "), lane->party[party].tower_percent);
        if (lane->has_towers)
            canvas_write(canvas, party == OWN ? box.x : box.x + box.width - text_width(tower),
                         y - (abs_int(lane->wave_cell - party * LAST_CELL) == 0) * 2, box.width,
                         PARTY_TONES[party], tower);
    }
}

static void draw_champion(Canvas *canvas, Box box, const LanePicture *lane, int party) {
    static const char *const FIGURES[PARTIES][2][3] = {
        {{" o_.", "/|  ", "/ > "}, {"\\o/ ", " |  ", "< \\ "}},
        {{"._o ", "  |\\", " < \\"}, {" \\o/", "  | ", " / >"}}};
    const LaneParty *self = &lane->party[party];
    const LaneParty *other = &lane->party[!party];
    if (self->cell == OFF_LANE)
        return;
    g_autofree char *label = g_strdup_printf(self->shielded ? "(%s%s)" : "[%s%s]", self->name,
                                             self->unseen && party == ENEMY ? "?" : "");
    int width = text_width(label);
    bool crowded =
        self->cell == other->cell && (self->in_bush == other->in_bush || box.height > LANE_ROWS);
    int centre =
        cell_centre(box, self->cell) + (crowded ? (party == OWN ? -1 : 1) * (width / 2 + 1) : 0);
    int y = self->in_bush ? box.y : box.y + box.height - 2;
    canvas_centre(canvas, centre, y, PARTY_TONES[party], label);
    canvas_invert(canvas, centre - width / 2, y, self->hurt ? width : 0);
    for (int row = 0; row < 3 && box.height >= TALL_LANE_ROWS && !self->in_bush; row++)
        canvas_centre(canvas, centre, y - 3 + row, PARTY_TONES[party],
                      FIGURES[party][self->hurt][row]);
}

void draw_lane(Canvas *canvas, Box box, const LanePicture *lane) {
    int bush = box.width / LANE_CELLS;
    if (lane->has_towers)
        canvas_repeat(canvas, cell_centre(box, BUSH_CELL) - bush / 2, box.y, bush, TONE_GOOD,
                      glyph(canvas, "♣", "%"));
    draw_ground(canvas, box, lane);
    for (int party = 0; party < PARTIES; party++)
        draw_champion(canvas, box, lane, party);
}

void draw_fight(Canvas *canvas, Box box, const FightPicture *fight) {
    int centre = box.x + box.width / 2;
    for (int party = 0; party < PARTIES; party++)
        for (int row = 0; fight->sprite[party] && row < MIN(ART_ROWS, box.height); row++)
            canvas_write(canvas, party == OWN ? centre - ART_COLUMNS - 1 : centre + 1, box.y + row,
                         ART_COLUMNS, PARTY_TONES[party], fight->sprite[party]->row[row]);
}

static void draw_column(Canvas *canvas, int x, Box plot, int percent, Tone tone) {
    static const char *const EIGHTHS[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    int eighths = MAX(percent * plot.height * 8 / PERCENT, 1);
    for (int y = plot.y + plot.height - 1; eighths > 0; y--, eighths -= 8)
        canvas_write(canvas, x, y, 1, tone,
                     glyph(canvas, EIGHTHS[MIN(eighths, 8)], eighths >= 4 ? "#" : "_"));
}

void draw_graph(Canvas *canvas, Box box, const Screen *screen) {
    enum { AXIS = 5, WIDEST_TURN = 3 };
    int count = (int)screen->graph->len;
    Box plot = {box.x + AXIS, box.y + 1, MIN(box.width - AXIS, count * WIDEST_TURN),
                box.height - 1};
    if (plot.height < 2)
        return;
    int used = canvas_write(canvas, box.x, box.y, box.width, TONE_HEADING, screen->graph_title);
    if (screen->graph_cursor >= 0) {
        g_autofree char *now =
            g_strdup_printf(" %d%%", g_array_index(screen->graph, int, screen->graph_cursor));
        canvas_write(canvas, box.x + used, box.y, box.width - used, TONE_PLAIN, now);
    }
    canvas_write(canvas, box.x, plot.y, AXIS, TONE_NOTE, "100%");
    canvas_write(canvas, box.x, plot.y + plot.height - 1, AXIS, TONE_NOTE, "  0%");
    for (int x = 0; x < plot.width; x++) {
        int turn = x * count / plot.width;
        int percent = g_array_index(screen->graph, int, turn);
        draw_column(canvas, plot.x + x, plot, percent,
                    turn == screen->graph_cursor ? TONE_HEADING
                    : percent >= PERCENT / 2     ? TONE_GOOD
                                                 : TONE_BAD);
        if (turn == screen->graph_cursor)
            canvas_write(canvas, plot.x + x, plot.y, 1, TONE_HEADING, "v");
    }
}
