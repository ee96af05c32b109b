#include "front/draw/blocks.h"

static void draw_gauge(Canvas *canvas, Box box, const Gauge *gauge, int label_width,
                       int text_width) {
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

// With a space on either side of the bar.
static int words_width(const Gauge *gauge) {
    return text_width(gauge->label) + text_width(gauge->text) + 2;
}

static int draw_gauges(Canvas *canvas, Box box, const GArray *all, bool tight) {
    enum { WIDEST = 60 };
    const Gauge *gauges = (const Gauge *)(const void *)all->data;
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
        draw_gauge(canvas, box_below(box, i), &gauges[i], labels, texts);
    int spare = box.width + 1;
    for (int i = whole_rows; i < count; i++)
        spare -= words_width(&gauges[i]) + 1;
    for (int i = whole_rows, x = box.x; i < count && box.height > 1; i++) {
        int width = words_width(&gauges[i]) + spare / (count - 1);
        draw_gauge(canvas, (Box){x, box.y + 1, width}, &gauges[i], text_width(gauges[i].label),
                   text_width(gauges[i].text));
        x += width + 1;
    }
    return whole_rows + (whole_rows < count);
}

// Only what can be cast stands in brackets, so that the bar needs no colour.
void add_ability_bar(Voice *voice, const FighterFacts *fighter, GArray *parts) {
    list_each(AbilityIcon, icon, fighter->abilities) {
        if (icon->readiness <= READINESS_RECAST)
            lines_add(parts, TONE_GOOD, format(voice, "[%s]", icon->label));
        else if (icon->readiness == READINESS_COOLING)
            lines_add(parts, TONE_BAD, format(voice, "%s:%d", icon->label, icon->cooldown));
        else
            lines_add(
                parts, TONE_NOTE,
                format(voice, icon->readiness == READINESS_LOCKED ? "%s:-" : "(%s)", icon->label));
    }
}

void add_badges(const FighterFacts *fighter, GArray *parts) {
    list_each(Badge, badge, fighter->statuses)
        lines_add(parts, badge->tone, badge->text);
    list_each(Badge, badge, fighter->items)
        lines_add(parts, badge->tone, badge->text);
}

static int draw_fighter(Canvas *canvas, Box box, Voice *voice, const FighterFacts *fighter) {
    g_autoptr(GArray) bar = lines_new();
    g_autoptr(GArray) badges = lines_new();
    add_ability_bar(voice, fighter, bar);
    add_badges(fighter, badges);
    int x = 0;
    list_each(Line, part, bar)
        if (box.height > 0)
            x += canvas_write(canvas, box.x + x, box.y, box.width - x, part->tone, part->text) + 1;
    int rows = bar->len > 0;
    return rows + canvas_flow(canvas, box_below(box, rows), badges);
}

static void measure_row(const TableRow *row, int widths[MAX_COLUMNS]) {
    for (int column = 0; row->cells[column]; column++)
        widths[column] = MAX(widths[column], text_width(row->cells[column]));
}

// What is too long for the last column goes on below it.
static void add_row(Voice *voice, const TableRow *row, const int widths[MAX_COLUMNS], int width,
                    GArray *rows) {
    enum { NARROWEST = 12 };
    const char *start = "";
    int column = 0;
    for (; row->cells[column] && row->cells[column + 1]; column++)
        start = format(voice, "%s%s%*s", start, row->cells[column],
                       widths[column] - text_width(row->cells[column]) + GUTTER, "");
    int indent = text_width(start);
    const char *last = row->cells[column] ? row->cells[column] : "";
    g_autoptr(GArray) rest =
        lines_laid_out(voice, &(Line){last, row->tone}, 1, MAX(width - indent, NARROWEST));
    if (rest->len == 0)
        lines_add(rows, row->tone, start);
    list_each(Line, line, rest) {
        lines_add(rows, row->tone, join(voice, start, "", line->text));
        start = format(voice, "%*s", indent, "");
    }
}

void add_table_rows(Voice *voice, const TableFacts *table, int width, GArray *rows) {
    int widths[MAX_COLUMNS] = {0};
    measure_row(&table->head, widths);
    list_each(TableRow, row, table->rows)
        measure_row(row, widths);
    add_row(voice, &table->head, widths, width, rows);
    list_each(TableRow, row, table->rows)
        add_row(voice, row, widths, width, rows);
}

static int draw_facts(Canvas *canvas, Box box, Voice *voice, const Block *block) {
    g_autoptr(GArray) rows = lines_new();
    switch (block->kind) {
    case BLOCK_FIGHTER: return draw_fighter(canvas, box, voice, &block->fighter);
    case BLOCK_CHART:
        box.height = MIN(box.height, CHART_ROWS);
        draw_chart(canvas, box, &block->chart);
        return CHART_ROWS;
    case BLOCK_TABLE:
        add_table_rows(voice, &block->table, box.width, rows);
        canvas_rows(canvas, box, rows, 0);
        return (int)rows->len;
    default: return 0;
    }
}

int draw_block(Canvas *canvas, Box box, Voice *voice, const Block *block, bool tight) {
    int used = block->title != NULL;
    bool warns = block->kind == BLOCK_FIGHTER && block->fighter.in_kill_range;
    const char *warning = warns ? format(voice, " %s", word(voice, "board.kill_range")) : NULL;
    if (box.height > 0) {
        int room = box.width - text_width(warning);
        int title = canvas_write(canvas, box.x, box.y, room, TONE_HEADING, block->title);
        canvas_write(canvas, box.x + title, box.y, box.width - title, TONE_BAD, warning);
    }
    used += draw_gauges(canvas, box_below(box, used), block->gauges, tight);
    used += draw_facts(canvas, box_below(box, used), voice, block);
    g_autoptr(GArray) rows =
        lines_laid_out(voice, (const Line *)block->lines->data, (int)block->lines->len, box.width);
    canvas_rows(canvas, box_below(box, used), rows, 0);
    return used + (int)rows->len;
}
