#include "front/cli/printer.h"

#include "front/cli/console.h"
#include "front/draw/blocks.h"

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
    printer->log_id = screen->log_id;
    printer->log_printed = end;
}

static const char *joined(Voice *voice, const GArray *parts, const char *separator) {
    const char *text = NULL;
    list_each(Line, part, parts)
        text = join(voice, text, separator, part->text);
    return text;
}

// A fighter is figures and words, which read better aloud than bars do.
static void print_fighter(Voice *voice, const Block *block) {
    g_autoptr(GArray) notes = lines_new();
    const char *figures = NULL;
    list_each(Gauge, gauge, block->gauges)
        figures = join(voice, figures, "  ", join(voice, gauge->label, " ", gauge->text));
    if (block->kind == BLOCK_FIGHTER) {
        g_autoptr(GArray) bar = lines_new();
        add_ability_bar(voice, &block->fighter, bar);
        lines_add(notes, TONE_NOTE, joined(voice, bar, " "));
        add_badges(&block->fighter, notes);
        if (block->fighter.in_kill_range)
            figures = join(voice, figures, "  ", word(voice, "board.kill_range"));
    }
    g_array_append_vals(notes, block->lines->data, block->lines->len);
    print_line(block->role == ROLE_OWN ? TONE_OWN : TONE_ENEMY,
               join(voice, block->title, ":  ", figures));
    if (notes->len > 0)
        print_line(TONE_NOTE, format(voice, "    %s", joined(voice, notes, " | ")));
}

// Its bars and pictures go through a canvas, but its words are never cut.
static void print_block(Voice *voice, const Block *block) {
    g_autoptr(GArray) rows = lines_new();
    Block bars = *block;
    bars.lines = rows;
    bars.kind = block->kind == BLOCK_TABLE ? BLOCK_TEXT : block->kind;
    g_auto(Canvas) ruler = strip(0);
    g_auto(Canvas) canvas = strip(draw_block(&ruler, whole(&ruler), voice, &bars, false));
    draw_block(&canvas, whole(&canvas), voice, &bars, false);
    print_canvas(&canvas);
    if (block->kind == BLOCK_TABLE)
        add_table_rows(voice, &block->table, console_text_width(), rows);
    list_each(Line, row, rows)
        print_line(row->tone, row->text);
    print_lines(voice, (const Line *)block->lines->data, (int)block->lines->len);
}

static void print_lane(const LaneFacts *lane) {
    g_auto(Canvas) canvas = strip(LANE_ROWS);
    draw_lane(&canvas, whole(&canvas), lane);
    print_canvas(&canvas);
}

void print_situation(const Screen *screen) {
    if (screen->title) {
        print_line(TONE_PLAIN, "");
        print_line(TONE_HEADING, format(screen->voice, "== %s ==",
                                        join(screen->voice, screen->title, " | ", screen->status)));
    }
    for (unsigned i = 0; i < screen->blocks->len; i++) {
        const Block *block = screen_block_at(screen, i);
        // The log has told the beats, and an intent lane holds only the stances.
        if (block->role == ROLE_EXTRA || block->kind == BLOCK_BEATS ||
            (block->kind == BLOCK_LANE && !block->lane.has_towers))
            continue;
        if (block->role == ROLE_OWN || block->role == ROLE_ENEMY) {
            print_fighter(screen->voice, block);
            continue;
        }
        if (block->kind == BLOCK_LANE)
            print_lane(&block->lane);
        else if (block->kind != BLOCK_TIMELINE)
            print_line(TONE_PLAIN, "");
        print_block(screen->voice, block);
    }
    if (screen->share_text)
        print_line(TONE_PLAIN, screen->share_text);
}

static const char *entry_of(Voice *voice, const Choice *choice, int index) {
    return format(voice, "%2d. %s%s", index + 1, choice->style == CHOICE_ON ? "* " : "",
                  join(voice, choice->label, " - ", choice->badge));
}

// A duel's switches are explained once. After that, those that can be thrown share a line.
void print_choices(Printer *printer, const Screen *screen) {
    Voice *voice = screen->voice;
    const char *switches = NULL;
    bool explained = printer->explained_switches;
    print_line(TONE_PLAIN, "");
    for (int i = 0; i < (int)screen->choices->len; i++) {
        const Choice *choice = screen_choice_at(screen, i);
        bool is_keyed_switch = choice->key && choice_is_switch(choice);
        printer->explained_switches |= is_keyed_switch;
        if (is_keyed_switch && explained) {
            switches =
                join(voice, switches, "  ", choice->command ? entry_of(voice, choice, i) : NULL);
            continue;
        }
        if (choice->group_title && (i == 0 || choice->group_title != choice[-1].group_title))
            print_line(TONE_HEADING, choice->group_title);
        const char *detail = choice->detail
                                 ? format(voice, choice->command ? "[%s]" : "(%s)", choice->detail)
                                 : NULL;
        print_line(choice->command ? TONE_PLAIN : TONE_NOTE,
                   join(voice, entry_of(voice, choice, i), "  ", detail));
    }
    if (switches)
        print_lines(voice, &(Line){switches, TONE_PLAIN}, 1);
    const char *commands = NULL;
    for (unsigned i = 0; i < screen->shortcuts->len; i++)
        commands =
            join(voice, commands, " ", g_array_index(screen->shortcuts, Shortcut, i).command);
    print_line(TONE_NOTE, join(voice, screen->prompt, "  ", commands));
}
