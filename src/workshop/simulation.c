#include "workshop/simulation.h"

#include "content/duel_data.h"
#include "game/record_file.h"
#include "workshop/program.h"

#include <errno.h>
#include <inttypes.h>
#include <malloc.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

enum {
    MOST_JOBS_PAST_THE_CORES = 64, // which only help while outside programs keep them waiting
    STACK_BYTES = 2 << 20,
    BATCHES_A_JOB = 500,
    FORFEITS_TOLD = 10,
};

typedef struct {
    const Game *game;
    const Simulation *simulation;
    int64_t batch;
    _Atomic int64_t next;
    GMutex lock; // for all that follows, and for the audience
    int64_t done;
    GHashTable *forfeits;
    GError *error;
} Work;

typedef struct {
    Work *work;
    pthread_t thread;
    Pairing pairing;
    MatchPlan plan;
    Program *programs[SIDE_COUNT];
    Match *match; // while one is being recorded
    Turn last;
    Tally tally;
} Job;

static void watch_turn(void *watcher, const Turn *turn, const Duel *after) {
    Job *job = watcher;
    job->last = *turn;
    if (job->match)
        match_append(job->match, &(Played){.turn = *turn, .after = *after});
}

static void tell_forfeit(Work *work, const char *why) {
    const Audience *audience = work->simulation->audience;
    g_mutex_lock(&work->lock);
    if (g_hash_table_size(work->forfeits) < FORFEITS_TOLD &&
        g_hash_table_add(work->forfeits, g_strdup(why)))
        audience->forfeit(audience->context, why);
    g_mutex_unlock(&work->lock);
}

static void tell_programs(Job *job, const Duel *end) {
    for_each_side(side) {
        Program *program = job->programs[side];
        if (!program)
            continue;
        View view = view_of(end, side);
        Turn seen = turn_seen_by(&job->last, side);
        if (end->ending == END_FORFEIT && end->winner != side)
            tell_forfeit(job->work, program_fault(program));
        else
            program_finish(program, &view, end->turn > 0 ? &seen : NULL);
    }
}

static bool play_match(Job *job, uint64_t seed, GError **error) {
    const Game *game = job->work->game;
    const char *folder = job->work->simulation->record;
    job->plan.seed = seed;
    g_autoptr(Match) match = job->match = folder ? match_new(game, &job->plan) : NULL;
    Duel end = arena_play(&game->content->brain, &job->pairing, seed, &job->tally);
    tell_programs(job, &end);
    if (!match)
        return true;
    if (end.ending == END_FORFEIT)
        match_forfeit(match, (Side)end.winner, FORFEIT_UNEXPLAINED);
    g_autofree char *path =
        g_strdup_printf("%s/%s-%" PRIu64 ".json", folder, MODE_NAMES.all[job->plan.mode], seed);
    return record_file_keep(game, match, path, true, error);
}

// Says whether to go on.
static bool finish_batch(Work *work, int64_t games, GError *error) {
    const Simulation *simulation = work->simulation;
    g_mutex_lock(&work->lock);
    work->done += games;
    simulation->audience->progress(simulation->audience->context, work->done, simulation->games);
    if (error)
        g_propagate_error(work->error ? NULL : &work->error, error);
    bool goes_on = !work->error;
    g_mutex_unlock(&work->lock);
    return goes_on;
}

static void *run_job(void *data) {
    Job *job = data;
    Work *work = job->work;
    const Simulation *simulation = work->simulation;
    for (int64_t first; (first = atomic_fetch_add(&work->next, work->batch)) < simulation->games;) {
        int64_t end = MIN(first + work->batch, simulation->games);
        GError *error = NULL;
        for (int64_t i = first; i < end && !error; i++)
            play_match(job, simulation->seed + (uint64_t)i, &error);
        if (!finish_batch(work, end - first, error))
            break;
    }
    return NULL;
}

static bool seat_player(Job *job, Side side, GError **error) {
    const Game *game = job->work->game;
    const Simulation *simulation = job->work->simulation;
    const char *player = simulation->players[side];
    Seat *seat = &job->plan.seats[side];
    job->pairing.champions[side] = simulation->champions[side];
    g_strlcpy(seat->champion, champion_id(&game->content->duel, simulation->champions[side]),
              ID_SIZE);
    if (!g_str_has_prefix(player, PROGRAM_PREFIX)) {
        seat->controller = CONTROLLER_BOT;
        bot_find(&game->content->brain, player, &seat->bot);
        job->pairing.bots[side] = seat->bot;
        return true;
    }
    seat->controller = CONTROLLER_PROGRAM;
    Program *program = job->programs[side] =
        program_new(game, player + strlen(PROGRAM_PREFIX), error);
    if (!program)
        return false;
    program_speak(program, simulation->audience->language);
    job->pairing.guests[side] = program_guest(program);
    job->pairing.on_turn = watch_turn;
    return true;
}

static bool prepare_job(Job *job, Work *work, GError **error) {
    const Simulation *simulation = work->simulation;
    *job = (Job){.work = work,
                 .plan.mode = simulation->mode,
                 .pairing = {.mode = simulation->mode,
                             .on_turn = simulation->record ? watch_turn : NULL,
                             .watcher = job}};
    return seat_player(job, SIDE_A, error) && seat_player(job, SIDE_B, error);
}

// By default each thread reserves over 70 MB, which a limit on address space soon refuses. Should
// one not start even so, the others take its share.
static void run_jobs(Job *jobs, int count) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    mallopt(M_ARENA_MAX, 1);
    int started = 1;
    while (started < count &&
           pthread_create(&jobs[started].thread, &attributes, run_job, &jobs[started]) == 0)
        started++;
    run_job(jobs);
    for (int i = 1; i < started; i++)
        pthread_join(jobs[i].thread, NULL);
    pthread_attr_destroy(&attributes);
}

bool simulation_run(const Game *game, const Simulation *simulation, Tally *tally, GError **error) {
    if (simulation->record && g_mkdir_with_parents(simulation->record, 0777) != 0)
        return failure(error, ERROR_SYSTEM, "%s: %s", simulation->record, g_strerror(errno));
    int useful = MAX((int)g_get_num_processors(), MOST_JOBS_PAST_THE_CORES);
    int count = (int)MIN(MIN(simulation->jobs, useful), simulation->games);
    g_autoptr(GHashTable) forfeits = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Work work = {.game = game,
                 .simulation = simulation,
                 .batch = simulation->games / count / BATCHES_A_JOB + 1,
                 .forfeits = forfeits};
    g_autofree Job *jobs = g_new0(Job, (size_t)count);
    for (int i = 0; i < count && !work.error; i++)
        prepare_job(&jobs[i], &work, &work.error);
    if (!work.error)
        run_jobs(jobs, count);
    for (int i = 0; i < count; i++) {
        tally_add(tally, &jobs[i].tally);
        for_each_side(side)
            g_clear_pointer(&jobs[i].programs[side], program_free);
    }
    if (work.error)
        g_propagate_error(error, work.error);
    return !work.error;
}

void confidence_interval(int64_t part, int64_t whole, double *low, double *high) {
    const double z = 1.96;
    double n = (double)whole;
    double share = (double)part / n;
    double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    double reach = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    *low = fmax(centre - reach, 0);
    *high = fmin(centre + reach, 1);
}
