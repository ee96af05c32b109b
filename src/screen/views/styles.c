#include "screen/views/styles.h"

#include "ai/style.h"

const char *style_name(Voice *voice, const char *id) { return word_for(voice, "bot", id); }

const char *style_about(Voice *voice, const char *id) {
    return entry_line(json_object_get(voice->catalogue, format(voice, "bot.%s.about", id)), 0);
}

const char *style_tally(Voice *voice, const char *prefix, const Names *names, const int *counts,
                        const char *unit) {
    const char *tally = NULL;
    for (unsigned left = (1U << names->count) - 1; left;) {
        int most = __builtin_ctz(left);
        for (int i = most; i < names->count; i++)
            most = (left >> i & 1) && counts[i] > counts[most] ? i : most;
        left &= ~(1U << most);
        if (counts[most] > 0)
            tally = join(voice, tally, ", ",
                         format(voice, "%s %d%s", word(voice, "%s.%s", prefix, names->all[most]),
                                counts[most], unit));
    }
    return tally;
}

static void to_percents(const int weights[MAIN_COUNT], int percents[MAIN_COUNT]) {
    int total = 0;
    for (Main main = 0; main < MAIN_COUNT; main++)
        total += weights[main];
    for (Main main = 0; main < MAIN_COUNT; main++)
        percents[main] = (int)divide_rounded((int64_t)weights[main] * PERCENT, max_int(total, 1));
}

const char *style_odds(Voice *voice, const int weights[MAIN_COUNT]) {
    int percents[MAIN_COUNT];
    to_percents(weights, percents);
    return style_tally(voice, "main", &MAIN_NAMES, percents, "%");
}

void style_tells(Voice *voice, const Style *style, Mode mode, GArray *lines) {
    const json_t *tells =
        json_object_get(voice->catalogue, format(voice, "bot.%s.tells", style->id));
    for (int i = 0; i < entry_variants(tells); i++)
        lines_add(lines, TONE_PLAIN, format(voice, "- %s", entry_line(tells, i)));
    for (Situation situation = 0; !tells && situation < SITUATIONS; situation++)
        if (style_heeds(style, mode, situation))
            lines_add(lines, TONE_PLAIN,
                      format(voice, "- %s: %s",
                             word(voice, "situation.%s", SITUATION_NAMES.all[situation]),
                             style_odds(voice, style->tendency[mode][situation])));
}

const char *style_caveat(Voice *voice, Mode mode) {
    return entry_line(
        json_object_get(voice->catalogue, format(voice, "styles.caveat.%s", MODE_NAMES.all[mode])),
        0);
}

void style_show_table(Screen *screen, const Style *style, Mode mode) {
    Voice *voice = screen->voice;
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, word(voice, "styles.table"));
    block_line(table, TONE_NOTE, style_caveat(voice, mode));
    block_head(table, "");
    for (Main main = 0; main < MAIN_COUNT; main++)
        table->table.head.cells[1 + main] = word(voice, "main.%s", MAIN_NAMES.all[main]);
    for (Situation situation = 0; situation < SITUATIONS; situation++) {
        if (!style_heeds(style, mode, situation))
            continue;
        int percents[MAIN_COUNT];
        to_percents(style->tendency[mode][situation], percents);
        TableRow *row = block_row(table, TONE_PLAIN,
                                  word(voice, "situation.%s", SITUATION_NAMES.all[situation]));
        for (Main main = 0; main < MAIN_COUNT; main++)
            row->cells[1 + main] = percents[main] > 0 ? number(voice, percents[main]) : "-";
    }
}
