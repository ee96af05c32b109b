#include "workshop/simulation.h"

#include "content/document.h"
#include "core/duel/tactics/moves.h"
#include "workshop/program.h"

#include <math.h>
#include <stdatomic.h>

typedef struct {
    const Brain *brain;
    const Simulation *simulation;
    _Atomic int64_t next, done;
    int64_t batch;
    GAsyncQueue *finished;
} Work;

typedef struct {
    Work *work;
    Pairing pairing;
    Program *programs[SIDE_COUNT];
    GThread *thread;
    Tally tally;
} Job;

static void *run_job(void *data) {
    Job *job = data;
    Work *work = job->work;
    const Simulation *simulation = work->simulation;
    for (int64_t first; (first = atomic_fetch_add(&work->next, work->batch)) < simulation->games;) {
        int64_t end = MIN(first + work->batch, simulation->games);
        for (int64_t i = first; i < end; i++)
            arena_play(work->brain, &job->pairing, simulation->seed + (uint64_t)i, &job->tally);
        atomic_fetch_add(&work->done, end - first);
    }
    g_async_queue_push(work->finished, job);
    return NULL;
}

static bool seat_players(const Game *game, Job *job, GError **error) {
    const Simulation *simulation = job->work->simulation;
    job->pairing.mode = simulation->mode;
    for_each_side(side) {
        const char *player = simulation->players[side];
        if (!g_str_has_prefix(player, PROGRAM_PREFIX)) {
            bot_find(&game->content->brain, player, &job->pairing.bots[side]);
            continue;
        }
        job->programs[side] = program_new(game, player + strlen(PROGRAM_PREFIX), error);
        if (!job->programs[side])
            return false;
        job->pairing.guests[side] = program_guest(job->programs[side]);
    }
    return true;
}

static void run_jobs(Work *work, Job *jobs, int count, Tally *tally) {
    const Simulation *simulation = work->simulation;
    for (int i = 0; i < count; i++)
        jobs[i].thread = g_thread_new("simulation", run_job, &jobs[i]);
    for (int running = count; running > 0;) {
        Job *job = g_async_queue_timeout_pop(work->finished, G_USEC_PER_SEC / 10);
        if (job) {
            g_thread_join(job->thread);
            tally_add(tally, &job->tally);
            running--;
        }
        if (simulation->show_progress)
            simulation->show_progress(atomic_load(&work->done), simulation->games);
    }
}

bool simulation_run(const Game *game, const Simulation *simulation, Tally *tally, GError **error) {
    enum { BATCHES_A_JOB = 500 };
    int count = (int)MIN(simulation->jobs, simulation->games);
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Work work = {&game->content->brain, simulation,
                 .batch = simulation->games / count / BATCHES_A_JOB + 1, .finished = finished};
    g_autofree Job *jobs = g_new0(Job, (size_t)count);
    bool seated = true;
    for (int i = 0; seated && i < count; i++) {
        jobs[i].work = &work;
        seated = seat_players(game, &jobs[i], error);
    }
    if (seated)
        run_jobs(&work, jobs, count, tally);
    for (int i = 0; i < count; i++) {
        for_each_side(side) {
            g_autoptr(Program) program = jobs[i].programs[side];
            if (program && program_fault(program))
                simulation->show_forfeit(program_fault(program));
        }
    }
    return seated;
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

static const Names WIN_NAMES = NAMES("a", "b", "draw");

static Names reason_names(void) { return (Names){ENDING_NAMES.all + 1, END_COUNT - 1}; }

static json_t *counts_to_json(const Names *names, const int64_t *counts) {
    json_t *json = json_object();
    for (int i = 0; i < names->count; i++)
        json_put(json, names->all[i], json_integer(counts[i]));
    return json;
}

static void report_intent_use(json_t *report, const Tally *tally) {
    int64_t mains[MAIN_COUNT] = {0};
    int64_t subs[SUB_COUNT] = {0};
    for (Move move = 0; move < INTENT_MOVES; move++) {
        mains[intent_main(move)] += tally->moves[move];
        subs[intent_sub(move)] += tally->moves[move];
    }
    json_t *use = counts_to_json(&MAIN_NAMES, mains);
    json_object_update_new(use, counts_to_json(&SUB_NAMES, subs));
    json_put(report, "use", use);
}

static void report_tactics_use(json_t *report, const Tally *tally) {
    int64_t acts[ACT_COUNT] = {0};
    int64_t aims[AIM_COUNT];
    for (Move move = 0; move < TACTICS_MOVES; move++)
        acts[tactics_act(move)] += tally->moves[move];
    for (int aim = 0; aim < AIM_COUNT; aim++)
        aims[aim] = tally->moves[tactics_move(ACT_Q1, (Spot)aim)];
    json_put(report, "use", counts_to_json(&ACT_NAMES, acts));
    json_put(report, "matches_using", counts_to_json(&ACT_NAMES, tally->matches_using));
    json_put(report, "aims", counts_to_json(&AIM_NAMES, aims));
}

// Without the zeros at its end.
static json_t *list_to_json(const int64_t *counts, int length) {
    json_t *list = json_array();
    while (length > 0 && counts[length - 1] == 0)
        length--;
    for (int i = 0; i < length; i++)
        json_array_append_new(list, json_integer(counts[i]));
    return list;
}

json_t *simulation_report(const Simulation *simulation, const Tally *tally) {
    Names reasons = reason_names();
    json_t *report = json_pack(
        "{ss so so sI sI si so so}", "mode", MODE_NAMES.all[simulation->mode], "a",
        json_string(simulation->players[SIDE_A]), "b", json_string(simulation->players[SIDE_B]),
        "games", (json_int_t)tally->games, "turns", (json_int_t)tally->turns, "median_turns",
        tally_median_turns(tally), "wins", counts_to_json(&WIN_NAMES, tally->wins), "reasons",
        counts_to_json(&reasons, tally->endings + 1));
    if (simulation->mode == MODE_INTENT)
        report_intent_use(report, tally);
    else
        report_tactics_use(report, tally);
    json_put(report, "games_by_length", list_to_json(tally->lengths, MAX_TURN_LIMIT + 1));
    json_put(report, "use_by_move", list_to_json(tally->moves, MAX_MOVES));
    return report;
}

static int64_t read_count(Node node) { return node_int64(node, 0, (int64_t)1 << 48); }

static void read_counts(Node node, const Names *names, int64_t *counts) {
    for (int i = 0; i < names->count; i++)
        counts[i] = read_count(node_get(node, names->all[i]));
}

static int64_t read_list(Node node, int64_t *counts, int most) {
    int64_t total = 0;
    for (int i = 0, length = node_count(node, 0, most); i < length; i++)
        total += counts[i] = read_count(node_item(node, i));
    return total;
}

bool simulation_read_report(const char *source, json_t *report, Simulation *simulation,
                            Tally *tally, GError **error) {
    // These follow from the rest.
    json_object_del(report, "median_turns");
    json_object_del(report, "use");
    json_object_del(report, "aims");
    Node root = document_open(source, report);
    Simulation read = {(Mode)node_name(node_get(root, "mode"), &MODE_NAMES),
                       {node_string(node_get(root, "a")), node_string(node_get(root, "b"))}};
    if (tally->games == 0)
        *simulation = read;
    if (read.mode != simulation->mode ||
        strcmp(read.players[SIDE_A], simulation->players[SIDE_A]) != 0 ||
        strcmp(read.players[SIDE_B], simulation->players[SIDE_B]) != 0)
        node_fault(root, "is of another mode or other bots than the first report");

    Names reasons = reason_names();
    Tally part = {read_count(node_get(root, "games")), read_count(node_get(root, "turns"))};
    read_counts(node_get(root, "wins"), &WIN_NAMES, part.wins);
    read_counts(node_get(root, "reasons"), &reasons, part.endings + 1);
    if (read.mode == MODE_TACTICS)
        read_counts(node_get(root, "matches_using"), &ACT_NAMES, part.matches_using);
    read_list(node_get(root, "use_by_move"), part.moves, MAX_MOVES);
    if (read_list(node_get(root, "games_by_length"), part.lengths, MAX_TURN_LIMIT + 1) !=
            part.games ||
        part.games == 0)
        node_fault(node_get(root, "games_by_length"),
                   "must add up to the games, of which there must be some");
    tally_add(tally, &part);
    return document_close(root, error);
}
