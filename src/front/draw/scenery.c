#include "front/draw/scenery.h"

static const Tone PARTY_TONES[PARTIES] = {TONE_OWN, TONE_ENEMY};

static int cell_centre(Box box, int cell) {
    return box.x + box.width * (2 * cell + 1) / (2 * LANE_CELLS);
}

static void draw_ground(Canvas *canvas, Box box, const LaneFacts *lane) {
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

static void draw_champion(Canvas *canvas, Box box, const LaneFacts *lane, int party) {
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

void draw_lane(Canvas *canvas, Box box, const LaneFacts *lane) {
    int bush = box.width / LANE_CELLS;
    if (lane->has_towers)
        canvas_repeat(canvas, cell_centre(box, BUSH_CELL) - bush / 2, box.y, bush, TONE_GOOD,
                      glyph(canvas, "♣", "%"));
    draw_ground(canvas, box, lane);
    list_each(LaneProp, prop, lane->props)
        canvas_centre(canvas, cell_centre(box, prop->cell), box.y, PARTY_TONES[prop->party],
                      prop->label);
    for (int party = 0; party < PARTIES; party++)
        draw_champion(canvas, box, lane, party);
}

void draw_picture(Canvas *canvas, Box box, const Content *art, const PictureFacts *picture) {
    int centre = box.x + box.width / 2;
    for (int party = 0; party < PARTIES; party++) {
        const Figure *figure = &picture->figure[party];
        for (int row = 0; figure->portrait && row < MIN(ART_ROWS, box.height); row++)
            canvas_write(canvas, party == OWN ? centre - ART_COLUMNS - 1 : centre + 1, box.y + row,
                         ART_COLUMNS, PARTY_TONES[party],
                         art->sprites[figure->shape][figure->pose].row[row]);
    }
}

static void draw_column(Canvas *canvas, int x, Box plot, int percent, Tone tone) {
    static const char *const EIGHTHS[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    int eighths = MAX(percent * plot.height * 8 / PERCENT, 1);
    for (int y = plot.y + plot.height - 1; eighths > 0; y--, eighths -= 8)
        canvas_write(canvas, x, y, 1, tone,
                     glyph(canvas, EIGHTHS[MIN(eighths, 8)], eighths >= 4 ? "#" : "_"));
}

static void draw_value(Canvas *canvas, int x, int y, Tone tone, const ChartFacts *chart,
                       int value) {
    g_autofree char *text =
        g_strdup_printf("%.*f%s", chart->in_tenths, chart->in_tenths ? value / 10.0 : value,
                        chart->unit ? chart->unit : "");
    canvas_write(canvas, x, y, canvas->width, tone, text);
}

// The last row is for the cursor and the marks, under their points.
void draw_chart(Canvas *canvas, Box box, const ChartFacts *chart) {
    enum { AXIS = 5, WIDEST_POINT = 3 };
    int count = (int)chart->points->len;
    Box plot = {box.x + AXIS, box.y, MIN(box.width - 2 * AXIS - 1, count * WIDEST_POINT),
                box.height - 1};
    if (plot.height < 2)
        return;
    draw_value(canvas, box.x, plot.y, TONE_NOTE, chart, chart->high);
    draw_value(canvas, box.x, plot.y + plot.height - 1, TONE_NOTE, chart, chart->low);
    for (int x = 0; x < plot.width; x++) {
        int index = x * count / plot.width;
        const ChartPoint *point = &g_array_index(chart->points, ChartPoint, index);
        int percent = (CLAMP(point->value, chart->low, chart->high) - chart->low) * PERCENT /
                      MAX(chart->high - chart->low, 1);
        bool pointed = index == chart->cursor;
        draw_column(canvas, plot.x + x, plot, percent,
                    pointed                  ? TONE_HEADING
                    : percent >= PERCENT / 2 ? TONE_GOOD
                                             : TONE_BAD);
        if (pointed || point->mark)
            canvas_write(canvas, plot.x + x, plot.y + plot.height, 1,
                         pointed ? TONE_HEADING : point->tone, pointed ? "^" : "!");
    }
    if (chart->cursor >= 0 && chart->cursor < count)
        draw_value(canvas, plot.x + MAX(plot.width, 0) + 1, plot.y, TONE_HEADING, chart,
                   g_array_index(chart->points, ChartPoint, chart->cursor).value);
}
