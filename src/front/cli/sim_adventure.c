// feint sim --mode adventure
#include "content/news_json.h"
#include "core/adventure/adventure.h"
#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "front/cli/hero.h"

enum { MAX_DAYS = 366 * 200, DAY_SECONDS = 86400 };

static bool read_time(const Call *call, int64_t *ticks, GError **error) {
    static const char UNITS[] = "smhd";
    static const int SECONDS[] = {1, 60, 3600, DAY_SECONDS};
    if (!option_required(call, OPTION_TIME, error))
        return false;
    const char *text = call->options[OPTION_TIME];
    char *end;
    double amount = g_ascii_strtod(text, &end);
    const char *unit = end[0] && !end[1] ? strchr(UNITS, g_ascii_tolower(*end)) : NULL;
    double seconds = unit && g_ascii_isdigit(*text) ? amount * SECONDS[unit - UNITS] : -1;
    if (!(seconds >= 0 && seconds <= (double)MAX_DAYS * DAY_SECONDS))
        return misuse(call, error, "not_a_time", "value", text, "most",
                      number(call->voice, MAX_DAYS));
    *ticks = (int64_t)(seconds * TICKS_PER_SECOND + 0.5);
    return true;
}

static void print_news(void *context, const Hero *hero, const Sheet *sheet, const News *news) {
    (void)context;
    print_json(news_to_json(hero, sheet, news));
}

bool run_sim_adventure(const Call *call, GError **error) {
    const AdventureRules *rules = &call->game->content->adventure;
    SavedHero saved = {.name = "Sim"};
    int64_t ticks = 0;
    if (!hero_from_options(call, 1, &saved.hero, error) || !read_time(call, &ticks, error))
        return false;
    saved.seen = hero_glimpse(&saved.hero);
    adventure_advance(rules, &saved.hero, ticks,
                      call->options[OPTION_LOG] ? &(Listener){print_news} : NULL);
    if (!call->options[OPTION_LOG])
        print_sheet(call, rules, &saved);
    return true;
}
