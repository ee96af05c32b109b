#include "workshop/gauntlet_sim.h"

#include "content/bot_names.h"
#include "game/modes/senses.h"

#include <stdatomic.h>

// Under this much HP the bot takes a rest where there is one, and under half of it a bandage.
enum { WEARY = 70 };

static const float UNEXPECTED = 0.002F;

// How likely each of the enemy's options is, by the bot's own read and then by what it senses.
static void believe(const Thought *thought, const Insight *insights, int count, float *belief) {
    const Analysis *analysis = &thought->analysis;
    int columns = analysis->matrix.columns;
    Main mains[MATRIX_SIZE];
    for (int j = 0; j < columns; j++) {
        mains[j] = duel_main_of(analysis->brain->rules, analysis->belief.worlds->mode,
                                analysis->enemy[j].move);
        belief[j] = thought->expected[j] + analysis->equilibrium.column[j] + UNEXPECTED;
    }
    for (const Insight *insight = insights; insight < insights + count; insight++) {
        float by_main[MAIN_COUNT] = {0};
        for (int j = 0; j < columns; j++)
            by_main[mains[j]] += belief[j];
        for (int j = 0; j < columns; j++) {
            if (!moves_have(insight->possible, analysis->enemy[j].move))
                belief[j] = 0;
            else if (insight->technique->sense == SENSE_ODDS && belief[j] > 0)
                belief[j] *= insight->odds[mains[j]] / by_main[mains[j]];
        }
    }
    normalise(belief, columns);
}

// The bot's usual chances, each raised or lowered by what its senses change of that option's worth.
// So a sense that tells nothing changes nothing.
static Action choose(Match *match, Bot bot, Rng *rng) {
    Insight insights[MAX_TECHNIQUES];
    int count = bot_learns(bot) ? senses_of(match, SIDE_A, insights) : 0;
    if (count == 0)
        return match_bot_action(match, bot, SIDE_A, rng);
    View view = view_of(&match->now, SIDE_A);
    BotMix mix;
    Thought thought;
    float before[MATRIX_SIZE];
    float after[MATRIX_SIZE];
    float gain[MATRIX_SIZE] = {0};
    float most = -2;
    bot_mix(bot, match_mind(match, SIDE_A), match->brain, &view, &mix);
    mind_think(match_mind(match, SIDE_A), match->brain, &view, bot.level, NULL, &thought);
    believe(&thought, insights, 0, before);
    believe(&thought, insights, count, after);
    for (int i = 0; i < mix.count; i++) {
        for (int j = 0; j < thought.analysis.matrix.columns; j++)
            gain[i] += (after[j] - before[j]) * analysis_cell(&thought.analysis, i, j);
        most = MAX(most, gain[i]);
    }
    for (int i = 0; i < mix.count; i++)
        mix.chances[i] *=
            fade((most - gain[i]) / match->brain->levels[MODE_INTENT][bot.level].noise);
    return mix.actions[draw_weighted(rng, mix.chances, mix.count)];
}

static void take_picks(const Content *content, Run *run, Rng *rng) {
    while (run->picks > 0) {
        Lore offer = run_offer(content, run);
        if (offer.count == 0 || run->hp < WEARY / 2)
            run_bandage(content, run);
        else
            run_learn(content, run,
                      content->gauntlet.techniques[offer.all[rng_below(rng, offer.count)]].id);
    }
}

static void take_door(const Content *content, Run *run, Rng *rng) {
    Door doors[DOORS];
    int count = run_doors(content, run, run->stage, doors);
    int door = rng_below(rng, count);
    for (int i = 0; run->hp < WEARY && i < count; i++)
        door = doors[i].road->rest > doors[door].road->rest ? i : door;
    run_enter(content, run, door);
}

int gauntlet_play(const Game *game, Run *run, Bot bot, GError **error) {
    Rng rng = rng_stream(run->seed, UINT32_MAX);
    int turns = 0;
    while (run->fate == FATE_OPEN) {
        take_picks(game->content, run, &rng);
        take_door(game->content, run, &rng);
        g_autoptr(Match) match = run_match(game, run, error);
        if (!match)
            return -1;
        for (; !duel_is_over(&match->now); turns++) {
            Action own = choose(match, bot, &rng);
            Played played =
                match_resolve(match, (const Action[]){own, match_bot_choice(match, SIDE_B)});
            match_append(match, &played);
        }
        run_finish_duel(game->content, run, &match->now);
    }
    return turns;
}

typedef struct {
    const Game *game;
    const RunSeries *series;
    atomic_int_fast64_t next, cleared, turns, cleared_turns;
    atomic_int_fast64_t fought[MAX_STAGES], won[MAX_STAGES], fell[MAX_STAGES];
} Work;

// Gives an error, or NULL.
static void *play_runs(void *shared) {
    Work *work = shared;
    GError *error = NULL;
    for (int64_t i = work->next++; i < work->series->games && !error; i = work->next++) {
        Run run = work->series->first;
        run.seed = (run.seed + (uint64_t)i) & MAX_SEED;
        run_start(work->game->content, &run);
        int turns = gauntlet_play(work->game, &run, work->series->bot, &error);
        work->turns += turns;
        work->cleared += run.fate == FATE_CLEARED;
        work->cleared_turns += run.fate == FATE_CLEARED ? turns : 0;
        for (int stage = 0; stage < run.stage; stage++) {
            work->fought[stage]++;
            work->won[stage] += run.legs[stage].won;
            work->fell[stage] += run.fate == FATE_FALLEN && stage == run.stage - 1;
        }
    }
    return error;
}

static json_t *report_of(const Work *work) {
    const RunSeries *series = work->series;
    json_t *stages = json_array();
    for (int i = 0; i < work->game->content->gauntlet.stage_count; i++)
        json_array_append_new(stages, json_pack("{sI sI sI}", "fought", (json_int_t)work->fought[i],
                                                "won", (json_int_t)work->won[i], "fell",
                                                (json_int_t)work->fell[i]));
    return json_pack("{ss ss ss si sI sI sI sI sI so}", "mode", "gauntlet", "a",
                     bot_name(series->bot).text, "champion", series->first.champion, "tier",
                     series->first.tier, "seed", (json_int_t)series->first.seed, "games",
                     (json_int_t)series->games, "cleared", (json_int_t)work->cleared, "turns",
                     (json_int_t)work->turns, "cleared_turns", (json_int_t)work->cleared_turns,
                     "stages", stages);
}

json_t *gauntlet_simulate(const Game *game, const RunSeries *series, GError **error) {
    Work work = {.game = game, .series = series};
    g_autofree GThread **threads = g_new(GThread *, (size_t)series->jobs);
    bool sound = true;
    for (int i = 0; i < series->jobs; i++)
        threads[i] = g_thread_new("runs", play_runs, &work);
    for (int i = 0; i < series->jobs; i++) {
        GError *fault = g_thread_join(threads[i]);
        if (fault)
            g_propagate_error(sound ? error : NULL, fault);
        sound = sound && !fault;
    }
    return sound ? report_of(&work) : NULL;
}
