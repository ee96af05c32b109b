#include "screen/views/tally.h"

#include "store/store.h"
#include "workshop/simulation.h"

enum { PER_MILLE = 1000 };

static int64_t count_at(const json_t *counts, const char *key) {
    return json_integer_value(json_object_get(counts, key));
}

static Gauge *add_share(Screen *screen, Block *block, const char *label, int64_t part,
                        int64_t whole) {
    double share = (double)part / (double)MAX(whole, 1);
    Gauge *gauge =
        block_gauge(screen, block, label, (int64_t)(share * PER_MILLE), PER_MILLE, TONE_OWN);
    gauge->text = format(screen->voice, "%5.1f%%", share * PERCENT);
    return gauge;
}

// Shares of `whole`, or of their own total if that is 0. Designers know these by their ids.
static void show_shares(Screen *screen, const char *title, const json_t *counts, const Names *names,
                        int64_t whole) {
    Block *block = screen_text(screen, ROLE_MAIN, word(screen->voice, "sim.%s", title));
    int64_t total = 0;
    for (int i = 0; i < names->count; i++)
        total += count_at(counts, names->all[i]);
    for (int i = 0; i < names->count; i++)
        add_share(screen, block, names->all[i], count_at(counts, names->all[i]),
                  whole > 0 ? whole : total);
}

static void show_wins(Screen *screen, const json_t *report, int64_t games) {
    static const char *const KEYS[] = {"a", "b", "draw"};
    Voice *voice = screen->voice;
    Block *block = screen_text(screen, ROLE_MAIN, word(voice, "sim.wins"));
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        int64_t wins = count_at(json_object_get(report, "wins"), KEYS[i]);
        double low;
        double high;
        confidence_interval(wins, games, &low, &high);
        Gauge *gauge = add_share(screen, block, KEYS[i], wins, games);
        gauge->text = format(voice, "%s (%.1f-%.1f)", gauge->text, low * PERCENT, high * PERCENT);
    }
}

static void show_lengths(Screen *screen, const json_t *lengths, int64_t games) {
    enum { BANDS = 8 };
    Block *block = screen_text(screen, ROLE_MAIN, word(screen->voice, "sim.lengths"));
    size_t count = json_array_size(lengths);
    size_t step = count / BANDS + 1;
    for (size_t first = 0; first < count; first += step) {
        int64_t part = 0;
        for (size_t turns = first; turns < first + step; turns++)
            part += json_integer_value(json_array_get(lengths, turns));
        add_share(screen, block, format(screen->voice, "%zu-%zu", first, first + step - 1), part,
                  games);
    }
}

void tally_show(Screen *screen, json_t *report) {
    Voice *voice = screen->voice;
    int64_t games = count_at(report, "games");
    const json_t *use = json_object_get(report, "use");
    screen->title =
        say(voice, "sim.title", "mode", word(voice, "mode.%s", row_text(report, "mode")), "a",
            row_text(report, "a"), "b", row_text(report, "b"), "games", number(voice, games),
            "median", number(voice, count_at(report, "median_turns")));
    show_wins(screen, report, games);
    show_shares(screen, "endings", json_object_get(report, "reasons"),
                &(Names){ENDING_NAMES.all + 1, END_COUNT - 1}, games);
    show_lengths(screen, json_object_get(report, "games_by_length"), games);
    if (json_object_get(report, "aims")) {
        show_shares(screen, "actions", use, &ACT_NAMES, 0);
        show_shares(screen, "matches_using", json_object_get(report, "matches_using"), &ACT_NAMES,
                    games);
        show_shares(screen, "aims", json_object_get(report, "aims"), &AIM_NAMES, 0);
    } else {
        show_shares(screen, "mains", use, &MAIN_NAMES, 0);
        show_shares(screen, "subs", use, &SUB_NAMES, 0);
    }
}
