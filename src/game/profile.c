#include "game/profile.h"

#include "content/bot_names.h"
#include "content/duel_names.h"
#include "game/glicko.h"
#include "game/table_store.h"
#include "store/matches.h"

#include <math.h>

// A level is 100 points, which is about two wins in three.
enum { POINTS_A_LEVEL = 100, NEWCOMER_LEVEL = 2, NEWCOMER_DOUBT = 200, LEVEL_DOUBT = 50 };

// A retry begins with turns that are counted already, or were somebody else's.
#define PLAYED                                                                                     \
    " FROM listed_seats WHERE player = ? AND mode = ? AND result NOTNULL AND turns > 0"            \
    " AND stake IS NOT '" RETRY_STAKE "'"

static double points_of(double level) {
    return GLICKO_NEWCOMER.rating + (level - NEWCOMER_LEVEL) * POINTS_A_LEVEL;
}

// Only plain duels with a level are rated: not a hero's, the gauntlet's, a ghost's or a friend's.
static bool load_rating(const Lobby *lobby, const char *player, Mode mode, Rating *rating,
                        GError **error) {
    static const char SQL[] =
        "SELECT (SELECT body ->> iif(side = 'a', '$.b.bot', '$.a.bot') FROM parts"
        "  WHERE match = id AND number = 0 AND json_valid(body)) AS bot, score FROM"
        " (SELECT id, side, updated, iif(result = 'draw', 0.5, result = side) AS score" PLAYED
        "  AND stake IS NULL AND kind IN ('bot', 'rival')"
        "  ORDER BY updated DESC LIMIT ?)";
    g_autoptr(json_t) rows = store_query(
        lobby->store, SQL, json_pack("[ssi]", player, MODE_NAMES.all[mode], RATED_MATCHES), error);
    Glicko own = {points_of(NEWCOMER_LEVEL), NEWCOMER_DOUBT, GLICKO_NEWCOMER.volatility};
    *rating = (Rating){.tenths = {10 * NEWCOMER_LEVEL}};
    for (size_t i = json_array_size(rows); i-- > 0;) {
        const json_t *row = json_array_get(rows, i);
        Bot bot;
        if (!bot_find(NULL, row_text(row, "bot"), &bot) || bot.level == LEVEL_RANDOM)
            continue;
        GlickoGame game = {{points_of(bot.level), LEVEL_DOUBT}, row_real(row, "score")};
        own = glicko_after(own, &game, 1);
        own.rating = CLAMP(own.rating, points_of(LEVEL_EASY), points_of(LEVELS));
        rating->tenths[++rating->count] =
            (int)lround(10 * (own.rating - points_of(0)) / POINTS_A_LEVEL);
    }
    return rows != NULL;
}

int profile_level(const Lobby *lobby, const char *player, Mode mode) {
    Rating rating;
    load_rating(lobby, player, mode, &rating, NULL);
    return rating_level(&rating);
}

#define RECORDS_BY(column)                                                                         \
    "SELECT " column " AS champion, sum(result = side) AS wins,"                                   \
    " sum(result NOT IN (side, 'draw')) AS losses, sum(result = 'draw') AS draws" PLAYED           \
    " GROUP BY 1 ORDER BY count(*) DESC, 1"

static void study_match(const Lobby *lobby, const json_t *row, Habits *habits) {
    g_autoptr(Match) match = table_store_peek(lobby, row_text(row, "id"));
    Side side = (Side)names_find(&SIDE_NAMES, row_text(row, "side"));
    for (int i = 0; match && i < match_length(match); i++) {
        View view = view_of(match_state(match, i), side);
        if (view_self(&view)->away == 0)
            habits_note(habits, match->brain, &view,
                        match_turn(match, i)->turn.of[side].chosen.move);
    }
}

static bool load_habits(const Lobby *lobby, const char *player, Profile *profile, GError **error) {
    g_autoptr(json_t) rows = store_query(
        lobby->store, "SELECT id, side, updated" PLAYED " ORDER BY updated DESC LIMIT ?",
        json_pack("[ssi]", player, MODE_NAMES.all[profile->mode], STUDIED_MATCHES), error);
    for (size_t i = json_array_size(rows); i-- > 0;)
        study_match(lobby, json_array_get(rows, i), &profile->habits);
    return rows != NULL;
}

bool profile_load(const Lobby *lobby, const char *player, Mode mode, Profile *profile,
                  GError **error) {
    g_autoptr(json_t) whose = json_pack("[ss]", player, MODE_NAMES.all[mode]);
    *profile = (Profile){.mode = mode};
    if (!load_rating(lobby, player, mode, &profile->rating, error))
        return false;
    profile->as = store_query(lobby->store, RECORDS_BY("champion"), json_incref(whose), error);
    if (profile->as)
        profile->against =
            store_query(lobby->store, RECORDS_BY("other_champion"), json_incref(whose), error);
    return profile->against && load_habits(lobby, player, profile, error);
}

void profile_clear(Profile *profile) {
    json_decref(profile->as);
    json_decref(profile->against);
}

char *profile_ghost(const Lobby *lobby, const Profile *profile) {
    if (profile->habits.turns < GHOST_LEAST_TURNS)
        return NULL;
    char code[GHOST_LETTERS + 1];
    ghost_write(&profile->habits, &lobby->game->content->duel, profile->mode, code);
    return g_strdup_printf("%s %s %d %s", MODE_NAMES.all[profile->mode],
                           row_text(json_array_get(profile->as, 0), "champion"),
                           rating_level(&profile->rating), code);
}
