#include "screen/views/figures.h"

#include "game/record.h"
#include "store/store.h"
#include "workshop/simulation.h"

#include <math.h>

enum { PER_MILLE = 1000 };

static double share_in(int64_t part, int64_t whole) { return (double)part / (double)MAX(whole, 1); }

static const char *percent(Voice *voice, double share) {
    return format(voice, "%.1f%%", share * PERCENT);
}

static Gauge *add_share(Screen *screen, Block *block, const char *label, double share) {
    Gauge *gauge =
        block_gauge(screen, block, label, (int64_t)(share * PER_MILLE), PER_MILLE, TONE_OWN);
    gauge->text = format(screen->voice, "%6s", percent(screen->voice, share));
    return gauge;
}

static Block *add_section(Screen *screen, const char *name) {
    return screen_text(screen, ROLE_MAIN, word(screen->voice, "sim.%s", name));
}

// Shares of `whole`, or of their own total if that is 0. Designers know these by their ids.
static void show_shares(Screen *screen, const char *title, const json_t *counts, const Names *names,
                        int64_t whole) {
    Block *block = add_section(screen, title);
    int64_t total = 0;
    for (int i = 0; i < names->count; i++)
        total += row_int64(counts, names->all[i]);
    for (int i = 0; i < names->count; i++)
        if (json_object_get(counts, names->all[i]))
            add_share(screen, block, names->all[i],
                      share_in(row_int64(counts, names->all[i]), whole > 0 ? whole : total));
}

static const char *likely_range(Voice *voice, double share, int64_t games) {
    double low;
    double high;
    confidence_interval(llround(share * (double)games), games, &low, &high);
    return format(voice, "(%.1f-%.1f)", low * PERCENT, high * PERCENT);
}

static void show_wins(Screen *screen, const json_t *wins, int64_t games) {
    Block *block = add_section(screen, "wins");
    for (int i = 0; i < RESULT_NAMES.count; i++) {
        double share = share_in(row_int64(wins, RESULT_NAMES.all[i]), games);
        Gauge *gauge = add_share(screen, block, RESULT_NAMES.all[i], share);
        gauge->text =
            join(screen->voice, gauge->text, " ", likely_range(screen->voice, share, games));
    }
}

static void show_lengths(Screen *screen, const json_t *lengths, int64_t games) {
    enum { BANDS = 8 };
    Block *block = add_section(screen, "lengths");
    size_t count = json_array_size(lengths);
    size_t step = count / BANDS + 1;
    for (size_t first = 0; first < count; first += step) {
        int64_t part = 0;
        for (size_t turns = first; turns < first + step; turns++)
            part += json_integer_value(json_array_get(lengths, turns));
        add_share(screen, block, format(screen->voice, "%zu-%zu", first, first + step - 1),
                  share_in(part, games));
    }
}

static void show_attacks(Screen *screen, const json_t *report) {
    Block *block = add_section(screen, "attacks");
    add_share(screen, block, word(screen->voice, "sim.turns_with_hit"),
              share_in(row_int64(report, "turns_with_hit"), row_int64(report, "turns")));
    add_share(screen, block, word(screen->voice, "sim.basic_only"),
              share_in(row_int64(report, "basic_only_attacks"), row_int64(report, "attacks")));
}

static const char *player_in(Voice *voice, const json_t *report, const char *side) {
    g_autofree char *player =
        text_made_safe(format(voice, "%s/%s", row_text(report, side),
                              row_text(report, format(voice, "%s_champion", side))));
    return format(voice, "%s", player);
}

static const char *title_of(Voice *voice, const char *key, const json_t *report) {
    return say(voice, key, "mode", word(voice, "mode.%s", row_text(report, "mode")), "games",
               number(voice, row_int64(report, "games")));
}

void figures_show_report(Screen *screen, const json_t *report) {
    Voice *voice = screen->voice;
    int64_t games = row_int64(report, "games");
    const json_t *use = json_object_get(report, "use");
    screen->title =
        say(voice, "sim.title", "mode", word(voice, "mode.%s", row_text(report, "mode")), "a",
            player_in(voice, report, "a"), "b", player_in(voice, report, "b"), "games",
            number(voice, games), "median", number(voice, row_int(report, "median_turns")));
    show_wins(screen, json_object_get(report, "wins"), games);
    show_shares(screen, "endings", json_object_get(report, "reasons"), &ENDING_NAMES, games);
    show_lengths(screen, json_object_get(report, "games_by_length"), games);
    show_attacks(screen, report);
    if (json_object_get(report, "aims")) {
        show_shares(screen, "actions", use, &ACT_NAMES, 0);
        show_shares(screen, "matches_using", json_object_get(report, "matches_using"), &ACT_NAMES,
                    games);
        show_shares(screen, "aims", json_object_get(report, "aims"), &AIM_NAMES, 0);
    } else {
        show_shares(screen, "matches_casting", json_object_get(report, "matches_casting"),
                    &SKILL_NAMES, games);
        show_shares(screen, "mains", use, &MAIN_NAMES, 0);
        show_shares(screen, "subs", use, &SUB_NAMES, 0);
    }
}

void figures_show_pairings(Screen *screen, const json_t *report) {
    Voice *voice = screen->voice;
    const json_t *pairings = json_object_get(report, "pairings");
    int64_t games = row_int64(report, "games");
    screen->title = title_of(voice, "sim.pairings", report);
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, NULL);
    block_head(table, "a", "b", word(voice, "sim.score"), word(voice, "sim.draws"),
               word(voice, "sim.median"));
    for (size_t i = 0; i < json_array_size(pairings); i++) {
        const json_t *pairing = json_array_get(pairings, i);
        double score = row_real(pairing, "score");
        int64_t draws = row_int64(json_object_get(pairing, "wins"), "draw");
        block_row(table, TONE_PLAIN, row_text(pairing, "a_champion"),
                  row_text(pairing, "b_champion"),
                  join(voice, percent(voice, score), " ", likely_range(voice, score, games)),
                  percent(voice, share_in(draws, games)),
                  number(voice, row_int(pairing, "median_turns")));
    }
}

void figures_show_ratings(Screen *screen, const json_t *report) {
    Voice *voice = screen->voice;
    const json_t *ratings = json_object_get(report, "ratings");
    size_t count = json_array_size(ratings);
    screen->title = title_of(voice, "sim.ratings", report);
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, NULL);
    block_head(table, word(voice, "sim.bot"), word(voice, "sim.rating"),
               word(voice, "sim.against_all"), word(voice, "sim.against_last"));
    for (size_t i = 0; i < count; i++) {
        const json_t *row = json_array_get(ratings, i);
        const json_t *scores = json_object_get(row, "scores");
        double total = 0;
        for (size_t j = 0; j < count; j++)
            total += json_number_value(json_array_get(scores, j));
        g_autofree char *bot = text_made_safe(row_text(row, "bot"));
        block_row(table, TONE_PLAIN, format(voice, "%s", bot),
                  number(voice, row_int(row, "rating")),
                  percent(voice, total / (double)(count - 1)),
                  i > 0 ? percent(voice, json_number_value(json_array_get(scores, i - 1))) : "");
    }
}
