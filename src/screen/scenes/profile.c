#include "screen/scenes/profile.h"

#include "content/bot_names.h"
#include "content/duel_names.h"
#include "game/profile.h"
#include "screen/scenes/ghost.h"
#include "screen/scenes/matchmaking.h"

// What it takes to call something a fault.
enum { RUT_PERCENT = 65, RUT_TURNS = 6, NEGLECT_PERCENT = 3, NEGLECT_TURNS = 40, LOSING_BY = 2 };

static const char *level_text(Voice *voice, int tenths) {
    return format(voice, "%d.%d", tenths / 10, tenths % 10);
}

static const char *champion_of(Voice *voice, const json_t *row) {
    return word_for(voice, "champion", row_text(row, "champion"));
}

static const char *when_text(Voice *voice, int row) {
    return word(voice, "profile.when.%s", SITUATION_NAMES.all[GHOST_SITUATION[row]]);
}

static void show_rating(const Rating *rating, Screen *screen) {
    Voice *voice = screen->voice;
    Block *block =
        screen_block(screen, rating->count > 0 ? BLOCK_CHART : BLOCK_TEXT, ROLE_MAIN,
                     say(voice, "profile.rating", "level", level_text(voice, rating_now(rating))));
    block_line(block, TONE_NOTE,
               rating->count == 0 ? word(voice, "profile.unrated")
                                  : say(voice, "profile.rated", "n", number(voice, rating->count)));
    if (rating->count == 0)
        return;
    int best = 0;
    for (int i = 0; i <= rating->count; i++) {
        list_add(block->chart.points, ChartPoint, .value = rating->tenths[i],
                 .label = number(voice, i));
        best = MAX(best, rating->tenths[i]);
    }
    block->chart.low = 10 * LEVEL_EASY;
    block->chart.high = 10 * MIN(best / 10 + 1, LEVELS);
    block->chart.in_tenths = true;
    block->chart.x_axis = word(voice, "profile.axis");
}

static const char *record_text(Voice *voice, const json_t *rows, const char *champion) {
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        if (g_str_equal(row_text(row, "champion"), champion))
            return format(voice, "%d-%d-%d", row_int(row, "wins"), row_int(row, "losses"),
                          row_int(row, "draws"));
    }
    return NULL;
}

static void show_records(const Profile *profile, Screen *screen) {
    Voice *voice = screen->voice;
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, word(voice, "profile.records"));
    block_head(table, "", word(voice, "profile.as"), word(voice, "profile.against"));
    size_t played = json_array_size(profile->as);
    for (size_t i = 0; i < played + json_array_size(profile->against); i++) {
        const json_t *row = i < played ? json_array_get(profile->as, i)
                                       : json_array_get(profile->against, i - played);
        const char *id = row_text(row, "champion");
        const char *as = record_text(voice, profile->as, id);
        const char *against = record_text(voice, profile->against, id);
        if (i < played || !as)
            block_row(table, TONE_PLAIN, champion_of(voice, row), as ? as : "-",
                      against ? against : "-")
                ->portrait = format(voice, "champion.%s", id);
    }
}

static int favourite_percent(const int mains[MAIN_COUNT]) {
    return PERCENT * mains[habits_favourite(mains)] / MAX(habits_total(mains), 1);
}

static void show_habits(const Profile *profile, Screen *screen) {
    Voice *voice = screen->voice;
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, word(voice, "profile.habits"));
    for (int row = 0; row < GHOST_SITUATIONS; row++) {
        const int *mains = profile->habits.mains[row];
        Main main = habits_favourite(mains);
        if (mains[main] > 1)
            block_row(table, TONE_PLAIN, when_text(voice, row),
                      word(voice, "main.%s", MAIN_NAMES.all[main]),
                      say(voice, "profile.times", "n", number(voice, mains[main]), "of",
                          number(voice, habits_total(mains))));
    }
    block_line(
        table, TONE_PLAIN,
        say(voice, "profile.predictable", "n", number(voice, profile_predictability(profile))));
}

// Each of these three gives a piece of advice, or NULL.
static const char *worst_rut(Voice *voice, const Habits *habits) {
    int worst = -1;
    int percent = RUT_PERCENT - 1;
    for (int row = 0; row < GHOST_SITUATIONS; row++)
        if (habits_total(habits->mains[row]) >= RUT_TURNS &&
            favourite_percent(habits->mains[row]) > percent)
            percent = favourite_percent(habits->mains[worst = row]);
    return worst < 0
               ? NULL
               : say(voice, "profile.practise.rut", "when", when_text(voice, worst), "main",
                     word(voice, "main.%s", MAIN_NAMES.all[habits_favourite(habits->mains[worst])]),
                     "n", number(voice, percent));
}

static const char *neglected_main(Voice *voice, const Habits *habits) {
    for (Main main = 0; main < MAIN_COUNT && habits->turns >= NEGLECT_TURNS; main++) {
        int count = 0;
        for (int row = 0; row < GHOST_SITUATIONS; row++)
            count += habits->mains[row][main];
        if (PERCENT * count < NEGLECT_PERCENT * habits->turns)
            return say(voice, "profile.practise.neglect", "main",
                       word(voice, "main.%s", MAIN_NAMES.all[main]));
    }
    return NULL;
}

static const char *worst_enemy(Voice *voice, const json_t *against) {
    for (size_t i = 0; i < json_array_size(against); i++) {
        const json_t *row = json_array_get(against, i);
        if (row_int(row, "losses") >= LOSING_BY * (row_int(row, "wins") + 1))
            return say(voice, "profile.practise.enemy", "champion", champion_of(voice, row));
    }
    return NULL;
}

static void show_advice(const Profile *profile, Screen *screen) {
    Voice *voice = screen->voice;
    Block *block = screen_text(screen, ROLE_MAIN, word(voice, "profile.practise"));
    const char *advice[] = {worst_rut(voice, &profile->habits),
                            neglected_main(voice, &profile->habits),
                            worst_enemy(voice, profile->against)};
    for (size_t i = 0; i < G_N_ELEMENTS(advice); i++)
        if (advice[i])
            block_line(block, TONE_PLAIN, advice[i]);
    if (block->lines->len == 0)
        block_line(block, TONE_PLAIN, word(voice, "profile.practise.onward"));
}

static void profile_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    Mode mode = take_usual_mode(session, &argument);
    const char *other = MODE_NAMES.all[MODE_COUNT - 1 - mode];
    g_auto(Profile) profile = {0};
    GError *error = NULL;
    screen->title =
        say(voice, "profile.title", "mode", word(voice, "mode.%s", MODE_NAMES.all[mode]));
    profile_load(session->lobby, session->player, mode, &profile, &error);
    if (!report(session, &error))
        return;
    show_rating(&profile.rating, screen);
    if (profile.habits.turns > 0) {
        show_advice(&profile, screen);
        show_habits(&profile, screen);
        show_records(&profile, screen);
    }
    screen_choice(screen, "/history", word(voice, "menu.history"), NULL);
    int level = rating_level(&profile.rating);
    screen_choice(screen, format(voice, "/pick /duel %s level%d", MODE_NAMES.all[mode], level),
                  say(voice, "profile.duel", "n", number(voice, level)), NULL)
        ->style = CHOICE_PRIMARY;
    g_autofree char *ghost = profile_ghost(session->lobby, &profile);
    screen_choice(screen, ghost ? format(voice, "/ghost %s", ghost) : NULL,
                  word(voice, "profile.ghost"),
                  word(voice, ghost ? "profile.ghost.about" : "profile.ghost.too_soon"))
        ->portrait = "bot." GHOST_ID;
    if (session->lobby->online)
        screen_choice(screen, "/ghostfile", word(voice, "ghost.open"), NULL)->style = CHOICE_FILE;
    screen_choice(screen, format(voice, "/profile %s", other),
                  say(voice, "profile.title", "mode", word(voice, "mode.%s", other)), NULL);
}

const Route PROFILE_ROUTES[] = {
    {"profile", .page = profile_page},
    {"ghost", .page = ghost_page},
    {"ghostfile", .run = ghost_open_file, .takes_file = true},
    {"haunt", .run = ghost_duel},
    {0},
};
