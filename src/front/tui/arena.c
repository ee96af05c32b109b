#include "front/tui/arena.h"

#include "front/draw/blocks.h"
#include "front/tui/choices.h"
#include "front/tui/window.h"

enum {
    ROOMY_ROWS = 34,
    FIGHTER_ROWS = 5,
    CHOICE_ROWS = 5,
    ROOMY_CHOICE_ROWS = 10,
    LEAST_LOG_ROWS = 3,
    COLUMN_GAP = 3,
    WIDEST_LANE = 110
};

static void draw_rule(Frame *frame, Box box) {
    canvas_repeat(&frame->canvas, box.x, box.y, box.width, TONE_NOTE,
                  glyph(&frame->canvas, "─", "-"));
}

// Writes a part of a rule's caption at `x`, which it moves on, unless it would be cut.
static void write_on_rule(Frame *frame, Box box, int *x, Tone tone, const char *text) {
    if (*x + text_width(text) <= box.width)
        canvas_write(&frame->canvas, box.x + *x, box.y, box.width - *x, tone, text);
    *x += text_width(text);
}

static void draw_timeline(Frame *frame, Box box, const TimelineFacts *timeline) {
    static const Tone TONES[] = {[OWN] = TONE_OWN, [ENEMY] = TONE_ENEMY, [NO_PARTY] = TONE_GOOD};
    Voice *voice = frame->screen->voice;
    int x = 0;
    int ahead = -1;
    list_each(Moment, moment, timeline->moments) {
        const char *when = NULL;
        if (moment->ahead != ahead) {
            ahead = moment->ahead;
            x += GUTTER;
            when = ahead == 0 ? word(voice, "timeline.now") : format(voice, "+%d", ahead);
        }
        write_on_rule(
            frame, box, &x, TONES[moment->party],
            when ? format(voice, " %s %s ", when, moment->label)
                 : format(voice, "%s %s ", glyph(&frame->canvas, "·", "&"), moment->label));
    }
}

static int draw_fighters(Frame *frame, Box box, bool roomy) {
    const Screen *screen = frame->screen;
    int half = MIN((box.width - COLUMN_GAP) / 2, WIDEST_LANE / 2 - COLUMN_GAP);
    int rows =
        screen_find(screen, BLOCK_LANE) ? FIGHTER_ROWS + 2 * roomy : FIGHTER_ROWS - 1 + roomy;
    rows = MIN(rows, box.height);
    for (unsigned i = 0; i < screen->blocks->len; i++) {
        const Block *block = screen_block_at(screen, i);
        int x = block->role == ROLE_OWN ? box.x : box.x + box.width - half;
        if (block->role == ROLE_OWN || block->role == ROLE_ENEMY)
            draw_block(&frame->canvas, (Box){x, box.y, half, rows}, screen->voice, block, !roomy);
    }
    return rows;
}

static int draw_scenery(Frame *frame, Box box, bool roomy) {
    const Block *lane = screen_find(frame->screen, BLOCK_LANE);
    const Block *picture = screen_find(frame->screen, BLOCK_PICTURE);
    if (lane) {
        box.height = roomy ? TALL_LANE_ROWS : LANE_ROWS - !lane->lane.has_towers;
        draw_lane(&frame->canvas, box, &lane->lane);
        return box.height;
    }
    int x = GUTTER;
    draw_picture(&frame->canvas, box, frame->art, &picture->picture);
    draw_rule(frame, box_below(box, ART_ROWS));
    list_each(Line, line, picture->lines)
        write_on_rule(frame, box_below(box, ART_ROWS), &x, line->tone,
                      format(frame->screen->voice, " %s ", line->text));
    return ART_ROWS + 1;
}

static bool has_role(const Screen *screen, Role role) {
    for (unsigned i = 0; i < screen->blocks->len; i++)
        if (screen_block_at(screen, i)->role == role)
            return true;
    return false;
}

static int rows_of(Frame *frame, int width, const Block *block) {
    return draw_block(&frame->canvas, (Box){.width = width}, frame->screen->voice, block, false);
}

// Returns the width that is left for the log.
static int draw_side(Frame *frame, Box box) {
    const Screen *screen = frame->screen;
    if (!has_role(screen, ROLE_SIDE))
        return box.width;
    int columns = has_role(screen, ROLE_EXTRA) && box.width > WIDEST_LANE ? 2 : 1;
    int width = columns == 2 ? box.width * 3 / 10 : box.width * 2 / 5;
    int left = box.width - columns * (width + COLUMN_GAP);
    Box column = {box.x + left + COLUMN_GAP, box.y, width, box.height};
    for (unsigned i = 0; i < screen->blocks->len; i++) {
        const Block *block = screen_block_at(screen, i);
        if (block->role != ROLE_SIDE && block->role != ROLE_EXTRA)
            continue;
        int needed = rows_of(frame, width, block);
        if (needed > column.height && column.y > box.y && --columns > 0)
            column = (Box){column.x + width + COLUMN_GAP, box.y, width, box.height};
        if (block->role == ROLE_EXTRA && column.height < MIN(needed, FIGHTER_ROWS))
            continue;
        draw_block(&frame->canvas, column, screen->voice, block, false);
        column = box_below(column, needed + 1);
    }
    return left;
}

static void draw_log(Frame *frame, Box box) {
    enum { RECENT_LINES = 300, TURN_LINES = 8 };
    const Screen *screen = frame->screen;
    if (!screen->log)
        return;
    // Only as much is laid out as can be in view.
    int count = MIN(screen->log_count, MAX(box.height, 0) + TURN_LINES +
                                           MIN(-MIN(frame->controls->scroll, 0), RECENT_LINES));
    g_autoptr(GArray) rows = lines_new();
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(int)); // the row of each line
    for (int i = screen->log_count - count; i < screen->log_count; i++) {
        g_autoptr(GArray) wrapped = lines_laid_out(screen->voice, &screen->log[i], 1, box.width);
        list_add(starts, int, (int)rows->len);
        g_array_append_vals(rows, wrapped->data, wrapped->len);
    }
    int last_page = MAX((int)rows->len - box.height, 0);
    frame->controls->scroll = CLAMP(frame->controls->scroll, -last_page, 0);
    int first = last_page + frame->controls->scroll;
    // At rest, the end of a line is not shown without its beginning, and the turn's heading stays.
    int heading = -1;
    for (int i = 0; i <= first && i < (int)rows->len && box.height >= LEAST_LOG_ROWS; i++)
        heading = g_array_index(rows, Line, i).tone == TONE_HEADING ? i : heading;
    list_each(int, start, starts) {
        if (frame->controls->scroll < 0 || *start < first + (heading >= 0))
            continue;
        Line kept = heading >= 0 && g_array_index(rows, Line, *start).tone != TONE_HEADING
                        ? g_array_index(rows, Line, heading)
                        : (Line){0};
        if (heading == first)
            break;
        for (int i = first; i < *start; i++)
            g_array_index(rows, Line, i) = i == first ? kept : (Line){0};
        break;
    }
    canvas_rows(&frame->canvas, box, rows, first);
}

static void draw_reveal(Frame *frame, Box box, const BeatsFacts *turn) {
    Voice *voice = frame->screen->voice;
    bool both = frame->controls->reveal == REVEAL_BOTH;
    int centre = box.x + box.width / 2;
    int y = box.y + box.height / 2;
    const char *own = format(voice, "  %s  ", turn->choice[OWN]);
    const char *enemy = format(voice, "  %s  ", both ? turn->choice[ENEMY] : "? ? ?");
    canvas_write(&frame->canvas, centre - 3 - text_width(own), y, box.width, TONE_OWN, own);
    canvas_invert(&frame->canvas, centre - 3 - text_width(own), y, text_width(own));
    canvas_write(&frame->canvas, centre - 1, y, 2, both ? turn->tone : TONE_PLAIN,
                 !both || turn->tone == TONE_PLAIN ? "vs"
                 : turn->tone == TONE_GOOD         ? ">>"
                                                   : "<<");
    canvas_invert(
        &frame->canvas, centre + 3, y,
        canvas_write(&frame->canvas, centre + 3, y, box.width / 2 - 3, TONE_ENEMY, enemy));
}

// Draws the blocks that have no place of their own, as the scenery, the timeline and the beats do,
// and returns the rows that they need. A canvas of no height only measures.
static int draw_notes(Canvas *canvas, const Screen *screen, bool with_outlook) {
    Box box = {0, 0, canvas->width, canvas->height};
    for (unsigned i = 0; i < screen->blocks->len; i++) {
        const Block *block = screen_block_at(screen, i);
        bool is_note =
            block->kind == BLOCK_TEXT || block->kind == BLOCK_TABLE || block->kind == BLOCK_CHART;
        if (is_note && block->role == ROLE_MAIN &&
            (with_outlook || g_strcmp0(block->id, "outlook") != 0))
            box = box_below(box, draw_block(canvas, box, screen->voice, block, false));
    }
    return box.y;
}

static int note_rows(const Screen *screen, int width, bool with_outlook) {
    return draw_notes(&(Canvas){.width = width}, screen, with_outlook);
}

// The notes stand below the log, and where they leave it no room they scroll in its stead.
static void draw_middle(Frame *frame, Box box) {
    const Screen *screen = frame->screen;
    const Block *beats = screen_find(screen, BLOCK_BEATS);
    if (beats && beats->beats.choice[OWN] && frame->controls->reveal != REVEAL_OVER) {
        draw_reveal(frame, box, &beats->beats);
        return;
    }
    int wanted = has_role(screen, ROLE_SIDE) ? FIGHTER_ROWS : LEAST_LOG_ROWS - 1;
    bool with_outlook = box.height - note_rows(screen, box.width, true) >= wanted;
    g_auto(Canvas) notes =
        canvas_new(box.width, note_rows(screen, box.width, with_outlook), frame->canvas.unicode);
    draw_notes(&notes, screen, with_outlook);
    Box above = {box.x, box.y, box.width, MAX(box.height - notes.height, 0)};
    int log_scroll = frame->controls->scroll;
    draw_window(frame, box_below(box, above.height), &notes);
    if (above.height == 0)
        return;
    frame->controls->scroll = log_scroll;
    above.width = draw_side(frame, above);
    draw_log(frame, above);
}

void draw_arena(Frame *frame, Box box) {
    const Block *timeline = screen_find(frame->screen, BLOCK_TIMELINE);
    bool roomy = box.height >= ROOMY_ROWS;
    box.height -= draw_aside(frame, box, true);
    int most = MIN(roomy ? ROOMY_CHOICE_ROWS : CHOICE_ROWS, box.height);
    int rows = place_as_grid(frame, box.width, most);
    rows = MIN(rows, most);
    draw_choices(frame, box_below(box, box.height - rows));
    box.height -= rows + 1;
    draw_rule(frame, box_below(box, box.height));
    if (timeline)
        draw_timeline(frame, box_below(box, box.height), &timeline->timeline);

    int margin = MAX(box.width - WIDEST_LANE, 0) / 2;
    Box stage = box_below((Box){box.x + margin, box.y, box.width - 2 * margin, box.height}, roomy);
    stage = box_below(stage, draw_fighters(frame, stage, roomy));
    // A lane without towers shows no more than the stances do, so it gives way to the notes.
    const Block *lane = screen_find(frame->screen, BLOCK_LANE);
    int kept = lane && !lane->lane.has_towers ? note_rows(frame->screen, box.width, false) : 0;
    if (stage.height - MAX(kept - 2, 0) > LANE_ROWS)
        stage = box_below(stage, draw_scenery(frame, stage, roomy) + roomy);
    draw_middle(frame, (Box){box.x, stage.y, box.width, MAX(stage.height, 0)});
}
