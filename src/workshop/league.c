#include "workshop/league.h"

#include <math.h>

typedef struct {
    const Game *game;
    const Audience *audience;
    int64_t done, games;
} League;

static void pass_progress(void *context, int64_t done, int64_t games) {
    const League *league = context;
    (void)games;
    league->audience->progress(league->audience->context, league->done + done, league->games);
}

static void pass_forfeit(void *context, const char *why) {
    const League *league = context;
    league->audience->forfeit(league->audience->context, why);
}

static bool play(League *league, Simulation simulation, Tally *tally, GError **error) {
    simulation.audience = &(Audience){.language = league->audience->language,
                                      .progress = pass_progress,
                                      .forfeit = pass_forfeit,
                                      .context = league};
    *tally = (Tally){0};
    bool played = simulation_run(league->game, &simulation, tally, error);
    league->done += simulation.games;
    return played;
}

static json_t *heading(const Simulation *each) {
    return json_pack("{ss sI sI}", "mode", MODE_NAMES.all[each->mode], "games",
                     (json_int_t)each->games, "seed", (json_int_t)each->seed);
}

json_t *league_pairings(const Game *game, const Simulation *each, GError **error) {
    const DuelRules *rules = &game->content->duel;
    int count = rules->kit_count;
    League league = {
        .game = game, .audience = each->audience, .games = each->games * count * count};
    g_autoptr(json_t) pairings = json_array();
    for (int i = 0; i < count * count; i++) {
        Simulation simulation = *each;
        simulation.champions[SIDE_A] = i / count;
        simulation.champions[SIDE_B] = i % count;
        Tally tally;
        if (!play(&league, simulation, &tally, error))
            return NULL;
        json_array_append_new(
            pairings,
            json_pack("{ss ss s{sI sI sI} sf si}", "a_champion", champion_id(rules, i / count),
                      "b_champion", champion_id(rules, i % count), "wins", "a",
                      (json_int_t)tally.wins[SIDE_A], "b", (json_int_t)tally.wins[SIDE_B], "draw",
                      (json_int_t)tally.wins[NOBODY], "score", tally_score(&tally, SIDE_A),
                      "median_turns", tally_median_turns(&tally)));
    }
    json_t *report = heading(each);
    json_object_set(report, "pairings", pairings);
    return report;
}

// Bradley and Terry's strengths, by Zermelo's iteration. One imagined draw for each pair keeps a
// bot that never loses at a finite rating.
static void fit_strengths(double scores[][MAX_RATED], int count, double games, double *strengths) {
    enum { ROUNDS = 20000 };
    for (int i = 0; i < count; i++)
        strengths[i] = 1;
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < count; i++) {
            double points = 0;
            double expected = 0;
            for (int j = 0; j < count; j++) {
                points += i == j ? 0 : scores[i][j] * games + 0.5;
                expected += i == j ? 0 : (games + 1) / (strengths[i] + strengths[j]);
            }
            strengths[i] = points / expected;
        }
    }
}

json_t *league_ratings(const Game *game, const Simulation *each, char *const *bots, int count,
                       GError **error) {
    const double elo_decade = 400;
    League league = {
        .game = game, .audience = each->audience, .games = each->games * count * (count - 1) / 2};
    double scores[MAX_RATED][MAX_RATED];
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            Simulation simulation = *each;
            simulation.players[SIDE_A] = bots[j];
            simulation.players[SIDE_B] = bots[i];
            Tally tally;
            if (!play(&league, simulation, &tally, error))
                return NULL;
            scores[j][i] = tally_score(&tally, SIDE_A);
            scores[i][j] = tally_score(&tally, SIDE_B);
        }
    }
    double strengths[MAX_RATED];
    fit_strengths(scores, count, (double)each->games, strengths);
    json_t *ratings = json_array();
    for (int i = 0; i < count; i++) {
        json_t *row = json_array();
        for (int j = 0; j < count; j++)
            json_array_append_new(row, i == j ? json_null() : json_real(scores[i][j]));
        g_autofree char *name = g_utf8_make_valid(bots[i], -1);
        double rating = FIRST_RATING + elo_decade * log10(strengths[i] / strengths[0]);
        json_array_append_new(ratings, json_pack("{ss si so}", "bot", name, "rating",
                                                 (int)lround(rating), "scores", row));
    }
    json_t *report = heading(each);
    json_put(report, "ratings", ratings);
    return report;
}
